// One version of a published game, as the server runs it. It is opened in a thread when somebody comes, and closed
// again when nobody has for a while.
import { rm } from 'node:fs/promises'
import { ProblemError } from '../../compile/problem.js'
import { messageOf } from '../../core/text/show.js'
import type { Channel } from '../../core/wire/frames.js'
import type { Usage } from '../../universe/room/host.js'
import type { Farewell } from '../../universe/room/member.js'
import type { StoppedTask } from '../../universe/room/task.js'
import { turnAway } from '../../universe/room/turn-away.js'
import type { TextListener } from '../../universe/server/socket-channel.js'
import type { Copy, Mirror } from '../store/mirror.js'
import type { PublishedGame } from './catalogue.js'
import type { CompiledGame } from './compiling/compile-game.js'
import type { ServerCode } from './engine/load-game.js'
import { Log } from './game-log.js'
import type { News } from './lane/calls.js'
import { type Lane, LaneEnded } from './lane/lane.js'
import type { LaneName, Lanes, Speed } from './lanes.js'

/** Where a version's journals are kept: in a folder, or in a database of which that is a working copy. */
export interface Journals {
  prepare(...args: Parameters<Mirror['prepare']>): Promise<Copy | Pick<Copy, 'folder'>>
  erase(): Promise<void>
}

export const journalsIn = (folder: string): Journals => ({
  prepare: async () => ({ folder }),
  erase: () => rm(folder, { recursive: true, force: true }),
})

export interface RunningOptions {
  readonly lanes: Lanes
  readonly journals: Journals
  readonly idleSeconds: number
  compile(): Promise<CompiledGame>
  /** What counts toward the same limits. */
  others(): Usage
}

export const serverCodeOf = ({ universe, bot }: CompiledGame, edition: string): ServerCode | undefined =>
  universe && { edition, universe, bot }

const NOBODY = { usage: { worlds: 0, rooms: 0 }, roomsInPlay: 0 }
const SLOWED = 'Slow: This game needs much time, so it now waits its turn among the other slow games.'
const BROKEN: Farewell = { cause: 'refused', reason: 'This game could not be started. Its author can see why.' }

export class RunningGame {
  readonly log = new Log()
  crowd: Pick<News, 'usage' | 'roomsInPlay'> = NOBODY
  /** The working copy that it was last opened on, if it was. */
  copy: Copy | undefined
  private speed: Speed = 'quick'
  private lane: LaneName | undefined
  private compiled: Promise<CompiledGame> | undefined
  private opened: Promise<Lane> | undefined
  /** One closing is over before the next opening, since a journal has one writer at a time. */
  private closing: Promise<unknown> = Promise.resolve()
  private closings = 0
  private stopped: readonly StoppedTask[] = []
  private connections = 0
  private idleTimer: ReturnType<typeof setTimeout> | undefined
  private isErased = false

  constructor(
    readonly game: Pick<PublishedGame, 'name' | 'tag' | 'edition'>,
    private readonly options: RunningOptions,
  ) {}

  /** Spares it compiling. */
  know(compiled: CompiledGame): void {
    this.compiled ??= Promise.resolve(compiled)
  }

  code(): Promise<CompiledGame> {
    this.compiled ??= this.options.compile()
    this.compiled.catch((error: unknown) => error instanceof ProblemError || (this.compiled = undefined))
    this.restLater()
    return this.compiled
  }

  accept(hello: unknown, channel: Channel): TextListener {
    let relayed: TextListener | undefined
    let isClosed = false
    this.connections++
    this.open().then(
      (lane) => (relayed = isClosed ? undefined : lane.relay(this.game.name, hello, channel, this.options.others())),
      (error: unknown) => turnAway(channel, error instanceof LaneEnded ? undefined : BROKEN),
    )
    return {
      heardText: (frame) => relayed?.heardText(frame),
      closed: () => {
        isClosed = true
        relayed?.closed()
        this.connections--
        this.restLater()
      },
    }
  }

  async hasRoom(code: string): Promise<boolean> {
    return (await this.open()).calls.hasRoom(this.game.name, code)
  }

  async addBot(room: string): Promise<void> {
    await (await this.open()).calls.addBot(this.game.name, room)
  }

  hear(news: News): void {
    this.log.add(news)
    if (this.opened !== undefined) this.crowd = news
  }

  slowDown(stopped: readonly StoppedTask[]): void {
    // This is news from before it was closed.
    if (this.closings > 0) return
    if (this.speed === 'quick') this.log.add({ faults: [[SLOWED, 1]] })
    this.left('slow', stopped)
  }

  laneEnded(lane: LaneName): void {
    if (lane === this.lane) this.left(this.speed)
  }

  /** It is no longer open in its thread. The next world to dial opens it in a lane for `speed`. */
  private left(speed: Speed, stopped: readonly StoppedTask[] = []): void {
    this.lane = undefined
    ;[this.opened, this.crowd, this.speed, this.stopped] = [undefined, NOBODY, speed, stopped]
  }

  /** With a farewell its rooms end. With none they wait in their journals. */
  async close(farewell?: Farewell): Promise<void> {
    const { opened, closing } = this
    clearTimeout(this.idleTimer)
    this.left('quick')
    const closed = opened?.then((lane) => lane.calls.close(this.game.name, farewell)).catch(() => {})
    this.closings++
    await (this.closing = Promise.all([closing, closed]).then(() => this.closings--))
  }

  /** Ends its rooms, and deletes their journals. */
  async erase(farewell: Farewell): Promise<void> {
    this.isErased = true
    await this.close(farewell)
    await this.options.journals.erase()
  }

  private open(): Promise<Lane> {
    if (this.isErased) return Promise.reject(new LaneEnded())
    if (this.opened !== undefined) return this.opened
    const opened = (this.opened = this.openAfter(this.closing))
    opened.catch((error: unknown) => {
      // One that does not load is not tried again until it has rested.
      if (!(error instanceof LaneEnded)) this.log.add({ faults: [[messageOf(error), 1]] })
      else if (this.opened === opened) this.opened = undefined
    })
    return opened
  }

  private async openAfter(closing: Promise<unknown>): Promise<Lane> {
    const { name, tag, edition } = this.game
    const { stopped, speed } = this
    const chosen = (this.lane = this.options.lanes.choose(speed))
    const code = serverCodeOf(await this.code(), edition) as ServerCode
    const lane = await this.options.lanes.get(chosen)
    await closing
    const kept = await this.options.journals.prepare((trouble) => void lane.calls.storeTrouble.asEvent(name, trouble))
    this.copy = 'take' in kept ? kept : undefined
    await lane.calls.open({ name, tag, code, folder: kept.folder, isCopy: this.copy !== undefined, stopped })
    return lane
  }

  private restLater(): void {
    clearTimeout(this.idleTimer)
    this.idleTimer = setTimeout(() => {
      if (this.connections > 0) return
      this.compiled = undefined
      void this.close()
    }, this.options.idleSeconds * 1000).unref()
  }
}
