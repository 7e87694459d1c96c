// All of a server's published games: who may publish, replace and remove one, and the way to each that is running.
import { join } from 'node:path'
import { ProblemError } from '../../compile/problem.js'
import { makeSecret, nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, messageOf } from '../../core/text/show.js'
import type { Channel } from '../../core/wire/frames.js'
import { type GameListing, type GameLog, type Publishing, type Submission } from '../../editor/project/publishing.js'
import { filesFrom } from '../../editor/project/sent-files.js'
import { textsIn } from '../../editor/settings.js'
import type { Usage } from '../../universe/room/host.js'
import type { Limits } from '../../universe/room/limits.js'
import type { Farewell } from '../../universe/room/member.js'
import { turnAway } from '../../universe/room/turn-away.js'
import type { TextListener } from '../../universe/server/socket-channel.js'
import type { Records } from '../store/records.js'
import { Turns } from '../store/turns.js'
import { checkRoomIn, OverLimit, type WorkLimits } from '../students/limits.js'
import { Catalogue, listingOf, type PublishedGame, versionOf } from './catalogue.js'
import type { CompiledGame } from './compiling/compile-game.js'
import { Compiler } from './compiling/compiler.js'
import { Lanes } from './lanes.js'
import type { PublishLimits } from './limits.js'
import { type Journals, journalsIn, RunningGame, serverCodeOf } from './running-game.js'
import { checkSubmission } from './submission.js'

export interface GalleryOptions {
  readonly records: Records
  /** The data folder. */
  readonly folder: string
  readonly limits: Limits & WorkLimits & PublishLimits
  readonly password: string | undefined
  readonly onTrouble: (text: string) => void
  readonly sharing?: Sharing
}

/** What only the server that runs a game can answer. A game goes by its tag. */
export type GameRooms = {
  hasRoom(tag: string, code: string): Promise<boolean>
  addBot(tag: string, room: string): Promise<void>
  log(tag: string, room?: string): Promise<GameLog>
  /** Of the games that somebody is in. */
  crowds(): Promise<readonly Pick<GameListing, 'name' | 'players' | 'rooms'>[]>
}

/** How the games are shared among several servers. */
export interface Sharing {
  /** Gives the way to any server's games. `stopAll` is for when this one may no longer run its own. */
  rooms(here: GameRooms, stopAll: () => void): GameRooms
  journalsOf(game: PublishedGame): Journals
}

export interface Author {
  readonly id: string
  readonly name: string
}

export const HIDDEN = 'The instructor has hidden this game.'
const REPLACED: Farewell = { cause: 'dropped', reason: 'A new version of this game has been published.' }
const REMOVED: Farewell = { cause: 'dropped', reason: 'This game has been removed.' }

/** A game stays open this long after the last world that was away has been given up. */
const IDLE_SECONDS = 60

function removed(): never {
  throw new PlainError('That game has been removed.')
}

export class Gallery {
  readonly catalogue: Catalogue
  readonly rooms: GameRooms
  /** This server's own. */
  readonly here = this.roomsHere()
  private readonly compiler = new Compiler()
  private readonly lanes: Lanes
  /** By the game's name. */
  private readonly running = new Map<string, RunningGame>()
  /** Each student's publishings come one at a time. */
  private readonly turns = new Turns()

  constructor(private readonly options: GalleryOptions) {
    this.catalogue = new Catalogue(options.records, (before, after) => this.follow(before, after))
    const stopAll = (): void => this.running.forEach((game) => void game.close())
    this.rooms = options.sharing?.rooms(this.here, stopAll) ?? this.here
    this.lanes = new Lanes({
      ...options,
      news: (name, news) => this.running.get(name)?.hear(news),
      changed: (name, change) => this.running.get(name)?.copy?.take(change),
      left: (name, stopped) => this.running.get(name)?.slowDown(stopped),
      ended: (lane, why) => {
        options.onTrouble(`A thread of published games has ended. They go on from their journals. ${why}`)
        for (const game of this.running.values()) game.laneEnded(lane)
      },
    })
  }

  load(): Promise<void> {
    return this.catalogue.load((error) => this.options.onTrouble(`A published game is left out: ${messageOf(error)}.`))
  }

  async listings(games: readonly PublishedGame[]): Promise<readonly GameListing[]> {
    const crowds = new Map((await this.rooms.crowds()).map((crowd) => [crowd.name, crowd]))
    return games.map((game) => ({ ...listingOf(game), ...crowds.get(game.name) }))
  }

  /** Nothing changes unless the game compiles, loads and has a first state. */
  publish(author: Author, submission: Submission): Promise<Publishing> {
    return this.turns.take(author.id, async () => {
      const { records, limits } = this.options
      await checkRoomIn(records, limits, checkSubmission(submission, limits.projectMegabytes))
      this.earlierOf(author, submission)
      try {
        const compiled = await this.compile(submission)
        const code = serverCodeOf(compiled, '')
        if (code !== undefined) await (await this.lanes.get('slow')).calls.tryOut(code)
        return await records.alone('catalogue', () => this.put(author, submission, compiled))
      } catch (error) {
        if (error instanceof ProblemError) return { problems: error.problems }
        throw error
      }
    })
  }

  remove(name: string): Promise<void> {
    return this.change(name, (game) => this.catalogue.remove(game))
  }

  amend(name: string, changes: Partial<Pick<PublishedGame, 'standing' | 'student' | 'author'>>): Promise<void> {
    return this.change(name, (game) => this.catalogue.put({ ...game, ...changes }))
  }

  isEmpty(): boolean {
    return this.catalogue.size() === 0
  }

  /** The game that a world's hello names, by its name or by the code of a room. */
  find(nameOrCode: string): PublishedGame | undefined {
    return this.catalogue.named(nameOrCode) ?? this.catalogue.withCode(nameOrCode)
  }

  accept(game: PublishedGame, hello: unknown, channel: Channel): TextListener {
    const reason =
      game.standing === 'hidden' ? HIDDEN : game.entries.universe === undefined && 'This game has no universe.'
    if (reason === false) return this.run(game).accept(hello, channel)
    turnAway(channel, { cause: 'refused', reason })
    return { heardText() {}, closed() {} }
  }

  run(game: PublishedGame): RunningGame {
    const known = this.running.get(game.name)
    if (known !== undefined) return known
    const { folder, limits, sharing } = this.options
    const options = {
      lanes: this.lanes,
      journals: sharing?.journalsOf(game) ?? journalsIn(join(folder, 'published', versionOf(game))),
      idleSeconds: limits.graceSeconds + IDLE_SECONDS,
      compile: async () => this.compile({ ...game, ...(await this.catalogue.contentsOf(game)) }),
      others: () => this.usageBeside(game.name),
    }
    const running = new RunningGame(game, options)
    this.running.set(game.name, running)
    return running
  }

  async close(): Promise<void> {
    await Promise.all([...this.running.values()].map((game) => game.close()))
    await Promise.all([this.lanes.close(), this.compiler.close()])
  }

  private compile({ files, entries }: Pick<Submission, 'files' | 'entries'>): Promise<CompiledGame> {
    return this.compiler.compile({ texts: textsIn(filesFrom(files)), entries })
  }

  /** The game that this one would replace. Throws if there is none, and no room for another. */
  private earlierOf(author: Author, { title }: Submission): PublishedGame | undefined {
    const { games } = this.options.limits
    const own = this.catalogue.of(author.id)
    const earlier = own.find((game) => nameKey(game.title) === nameKey(title))
    if (earlier !== undefined || own.length < games) return earlier
    const words = `The server keeps ${counted(games, 'published game')} for each student.`
    throw new OverLimit(`${words} Remove one to make room, under Publish in the editor.`, 'games')
  }

  private async put(author: Author, submission: Submission, compiled: CompiledGame): Promise<Publishing> {
    const { title, entries, files, cover } = submission
    const earlier = this.earlierOf(author, submission)
    const { tag, name } = earlier ?? this.catalogue.freshName(title)
    const standing = earlier?.standing === 'hidden' ? 'hidden' : this.catalogue.needsApproval ? 'waiting' : 'listed'
    const game: PublishedGame = {
      tag,
      name,
      title,
      entries,
      standing,
      student: author.id,
      author: author.name,
      at: Date.now(),
      edition: makeSecret().slice(0, 16),
      hasCover: cover !== undefined,
    }
    const [old] = earlier === undefined ? [] : await this.listings([earlier])
    await this.catalogue.put(game, { files, cover })
    this.run(game).know(compiled)
    return { game: listingOf(game), remarks: compiled.remarks, replaced: old && { rooms: old.rooms } }
  }

  /** Ends the rooms of a version that has been hidden, replaced or removed. */
  private async follow(before: PublishedGame | undefined, after: PublishedGame | undefined): Promise<void> {
    if (before === undefined) return
    if (before.edition !== after?.edition) {
      await this.run(before).erase(after === undefined ? REMOVED : REPLACED)
      this.running.delete(before.name)
    } else if (after.standing === 'hidden' && before.standing !== 'hidden')
      await this.running.get(before.name)?.close({ cause: 'dropped', reason: HIDDEN })
  }

  private roomsHere(): GameRooms {
    const tagged = (tag: string): RunningGame => this.run(this.catalogue.byTag.get(tag) ?? removed())
    return {
      hasRoom: async (tag, code) => tagged(tag).hasRoom(code),
      addBot: async (tag, room) => tagged(tag).addBot(room),
      log: async (tag, room) => tagged(tag).log.read(room),
      crowds: async () =>
        [...this.running]
          .map(([name, { crowd }]) => ({ name, players: crowd.usage.worlds, rooms: crowd.roomsInPlay }))
          .filter(({ players }) => players > 0),
    }
  }

  private change(name: string, change: (game: PublishedGame) => Promise<void>): Promise<void> {
    return this.options.records.alone('catalogue', async () => change(this.catalogue.named(name) ?? removed()))
  }

  private usageBeside(name: string): Usage {
    const author = this.catalogue.named(name)?.student
    const usage = { worlds: 0, rooms: 0 }
    for (const [other, { crowd }] of this.running) {
      if (other === name || crowd.usage.rooms === 0) continue
      usage.worlds += crowd.usage.worlds
      if (this.catalogue.named(other)?.student === author) usage.rooms += crowd.usage.rooms
    }
    return usage
  }
}
