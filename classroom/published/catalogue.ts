// The games that have been published, and their files. See docs/formats.md.
import { randomInt } from 'node:crypto'
import { nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import {
  type Entries,
  GALLERY_PATH,
  type GameListing,
  type Standing,
  type Submission,
} from '../../editor/project/publishing.js'
import { CODE_LETTERS } from '../../universe/room/codes.js'
import { CachedTable } from '../store/cached-table.js'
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

/** As it is shown while nobody plays it. */
export const listingOf = ({
  name,
  title,
  author,
  standing,
  at,
  entries,
  hasCover,
  edition,
}: PublishedGame): GameListing => ({
  name,
  title,
  author,
  standing,
  at,
  hasWorld: entries.world !== undefined,
  hasUniverse: entries.universe !== undefined,
  cover: hasCover ? `${GALLERY_PATH}/covers/${name}/${edition}.png` : undefined,
  players: 0,
  rooms: 0,
})

export class Catalogue {
  /** By tag. */
  private readonly games: CachedTable<PublishedGame>
  private readonly contents: Table<Contents>
  private readonly settings: CachedTable<{ readonly needsApproval: boolean }>

  /** `onChange` hears of each change to a game, whichever server made it. */
  constructor(records: Records, onChange?: (before?: PublishedGame, after?: PublishedGame) => Promise<void>) {
    this.games = new CachedTable(records, 'games', 1, onChange)
    this.contents = new Table(records, 'game-files', 1)
    this.settings = new CachedTable(records, 'gallery', 1)
  }

  /** A game that cannot be read is left as it is, and `onTrouble` hears why. */
  async load(onTrouble: (error: unknown) => void): Promise<void> {
    await Promise.all([this.games.load(onTrouble), this.settings.load(onTrouble)])
  }

  get needsApproval(): boolean {
    return this.settings.get('settings')?.needsApproval ?? false
  }

  get byTag(): ReadonlyMap<string, PublishedGame> {
    return this.games.all()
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
    if (earlier !== undefined && earlier.edition !== game.edition) await this.contents.remove(versionOf(earlier))
  }

  async remove(game: PublishedGame): Promise<void> {
    await this.games.change(game.tag, () => undefined)
    await this.contents.remove(versionOf(game))
  }

  async requireApproval(needsApproval: boolean): Promise<void> {
    await this.settings.change('settings', () => ({ needsApproval }))
  }
}
