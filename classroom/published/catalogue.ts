// The games that have been published, and their files. See docs/formats.md.
import { randomInt } from 'node:crypto'
import { nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Entries, Standing, Submission } from '../../editor/project/publishing.js'
import { CODE_LETTERS } from '../../universe/room/codes.js'
import type { Records } from '../store/records.js'
import { Table } from '../store/table.js'

export interface PublishedGame {
  /** Three letters that are its own. They end its name, and begin the code of each of its rooms. */
  readonly tag: string
  readonly name: string
  readonly title: string
  readonly student: string
  readonly author: string
  readonly standing: Standing
  readonly at: number
  /** Random, and new at each publishing. */
  readonly edition: string
  readonly entries: Entries
  readonly hasCover: boolean
}

export type Contents = Pick<Submission, 'files' | 'cover'>

const TAG_LENGTH = 3
const MOST_GAMES = 5000

/** The name of a version's record, and of its folder of journals. */
export const versionOf = ({ tag, edition }: PublishedGame): string => `${tag}-${edition}`

export class Catalogue {
  needsApproval = false
  private readonly byTag = new Map<string, PublishedGame>()
  private readonly games: Table<PublishedGame>
  private readonly contents: Table<Contents>
  private readonly settings: Table<{ readonly needsApproval: boolean }>

  constructor(records: Records) {
    this.games = new Table(records, 'games', 1)
    this.contents = new Table(records, 'game-files', 1)
    this.settings = new Table(records, 'gallery', 1)
  }

  /** A game that cannot be read is left as it is, and `onTrouble` hears why. */
  async load(onTrouble: (error: unknown) => void): Promise<void> {
    for (const game of (await this.games.all(onTrouble)).values()) this.byTag.set(game.tag, game)
    this.needsApproval = (await this.settings.all(onTrouble)).get('settings')?.needsApproval ?? false
  }

  size(): number {
    return this.byTag.size
  }

  /** The newest is first. */
  all(): readonly PublishedGame[] {
    return [...this.byTag.values()].toSorted((one, other) => other.at - one.at)
  }

  of(student: string): readonly PublishedGame[] {
    return this.all().filter((game) => game.student === student)
  }

  named(typed: string): PublishedGame | undefined {
    const game = this.byTag.get(typed.slice(-TAG_LENGTH).toUpperCase())
    return game !== undefined && nameKey(game.name) === nameKey(typed) ? game : undefined
  }

  /** The game whose room would have this code. */
  withCode(typed: string): PublishedGame | undefined {
    const code = nameKey(typed.slice(0, 100)).toUpperCase()
    const isCode = code.length >= TAG_LENGTH + 4 && Array.from(code).every((letter) => CODE_LETTERS.includes(letter))
    return isCode ? this.byTag.get(code.slice(0, TAG_LENGTH)) : undefined
  }

  /** A tag that no game has, and the name that a game with this title gets from it: 'Space Race' is space-race-bcd. */
  freshName(title: string): Pick<PublishedGame, 'tag' | 'name'> {
    if (this.byTag.size >= MOST_GAMES) throw new PlainError(`The server has as many games as it can (${MOST_GAMES}).`)
    const tag = Array.from({ length: TAG_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('')
    if (this.byTag.has(tag)) return this.freshName(title)
    const words = title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .slice(0, 24)
      .match(/[a-z\d]+/g)
    return { tag, name: [...(words ?? ['game']), tag.toLowerCase()].join('-') }
  }

  async contentsOf(game: PublishedGame): Promise<Contents> {
    const contents = await this.contents.get(versionOf(game))
    if (contents === undefined) throw new PlainError('This game has just been changed or removed. Try again.')
    return contents
  }

  /** The files are stored first, so a game is whole whenever the server stops. */
  async put(game: PublishedGame, contents?: Contents): Promise<void> {
    const earlier = this.byTag.get(game.tag)
    if (contents !== undefined) await this.contents.change(versionOf(game), () => contents)
    await this.games.change(game.tag, () => game)
    this.byTag.set(game.tag, game)
    if (earlier !== undefined && earlier.edition !== game.edition) await this.contents.remove(versionOf(earlier))
  }

  async remove(game: PublishedGame): Promise<void> {
    await this.games.remove(game.tag)
    this.byTag.delete(game.tag)
    await this.contents.remove(versionOf(game))
  }

  async requireApproval(needsApproval: boolean): Promise<void> {
    await this.settings.change('settings', () => ({ needsApproval }))
    this.needsApproval = needsApproval
  }
}
