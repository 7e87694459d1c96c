import { type IWorld, iworldName } from '../../core/protocol/iworld.js'
import type { Runner } from '../../universe/runner.js'
import type { Header } from '../../universe/journal/format.js'
import { BEGINNING, readJournal } from '../../universe/journal/read.js'
import type { Recorder } from '../../universe/journal/recorder.js'
import type { Transition } from '../../universe/room-rules.js'
import type { Room } from '../../universe/room/room.js'
import { addRecent, type RecentStep } from './replay/recent-steps.js'
import { Timeline } from './replay/timeline.js'
import { idOf } from './room-id.js'
import { searchKey } from './search-key.js'
import type { StoredRoom } from '../../universe/room/stored-room.js'
import type { Presence } from './api.js'
import type { StoredJournal } from '../../universe/journal/store.js'

/** A world that has been in a room. Times are in milliseconds since 1970, and `key` is its name as it is searched. */
export interface Visitor {
  readonly world: IWorld
  readonly key: string
  joined: number
  lastActive: number
  messages: number
}

/** Beyond this many visitors to one room, the earliest of those who have left is forgotten. */
const MOST_VISITORS = 20_000

/** A room counts as watched for this many milliseconds after a page has asked for it. */
const WATCHED_FOR = 10_000

const NOBODY: ReadonlySet<IWorld> = new Set()

/** What the console knows of one room. It outlives the room. */
export class RoomLog {
  readonly id: string
  /** Its code and its name, as they are searched. */
  readonly keys: readonly string[]
  readonly visitors = new Map<IWorld, Visitor>()
  /** The room while it is in memory, and what stands for it while it is not. Once it has ended there is neither. */
  room: Room | undefined
  storedRoom: StoredRoom | undefined
  /** Its latest steps, while it is watched. Keeping every room's would cost a busy server a tenth of its time. */
  recent: RecentStep[] = []
  steps = 0
  private keptTimeline: Timeline | undefined
  private watchedUntil = 0
  private wasLeftPaused = false
  /** The part of the journal that was written before this server started, and has yet to be read for its visitors. */
  private unread = { from: BEGINNING, lastLine: Infinity, steps: 0 }

  constructor(
    readonly header: Header,
    readonly runner: Runner,
    readonly stored: StoredJournal,
  ) {
    this.id = idOf(header)
    this.keys = [header.code, header.room ?? ''].map(searchKey)
  }

  get timeline(): Timeline {
    return (this.keptTimeline ??= new Timeline(this.runner, this.stored))
  }

  /** Takes notes on a live room from now on. */
  follow(room: Room, recorder: Recorder): void {
    this.room = room
    this.storedRoom = undefined
    this.steps = recorder.steps
    this.unread.lastLine = Math.min(this.unread.lastLine, recorder.writer.position().lines)
    for (const world of room.moment().worlds) this.noteVisit(world, undefined, 0)
    room.watchers.add((step) => {
      // A tick that changed nothing is in no journal, and so has no number.
      if (recorder.steps > this.steps) this.noteStep(step, recorder)
    })
  }

  watch(): void {
    this.watchedUntil = Date.now() + WATCHED_FOR
  }

  /** Lets go of the states of a room that has left memory, or ended. Its history is still in its journal. */
  release(storedRoom?: StoredRoom): void {
    this.wasLeftPaused = this.isPaused()
    this.room = undefined
    this.storedRoom = storedRoom
    this.steps = Math.max(this.steps, storedRoom?.steps ?? 0)
    this.recent = []
    this.keptTimeline = undefined
  }

  /** A room that was paused when it fell asleep wakes up so. */
  isPaused(): boolean {
    return this.room === undefined ? this.wasLeftPaused : this.room.hold.pause !== undefined
  }

  /** Those who have a place in the room, whether or not they are connected. */
  present(): ReadonlySet<IWorld> {
    return this.room?.moment().worlds ?? this.storedRoom?.staleness?.worlds ?? NOBODY
  }

  presenceOf(world: IWorld): Presence {
    if (this.room === undefined) return this.present().has(world) ? 'away' : 'left'
    const member = this.room.roster.members.get(world)
    if (member === undefined || member.farewell !== undefined) return 'left'
    return member.channel === undefined ? 'away' : 'connected'
  }

  /** Reads on in what was written before this server started, running no handler. Gives whether it is done. */
  catchUp(isTimeUp: () => boolean): boolean {
    const { unread } = this
    const hasWoken = unread.lastLine !== Infinity
    const journal = readJournal(this.stored)
    if (journal === undefined) return true
    for (const entry of journal.entries(unread.from)) {
      if (journal.position.lines > unread.lastLine) break
      if ((entry.type === 'pause' || entry.type === 'resume') && !hasWoken) this.wasLeftPaused = entry.type === 'pause'
      if (!('check' in entry)) continue
      this.steps = Math.max(this.steps, ++unread.steps)
      if (entry.type !== 'tick')
        this.noteVisit(entry.world as IWorld, this.header.started + entry.at, Number('got' in entry))
      if (!isTimeUp()) continue
      unread.from = { ...journal.position }
      return false
    }
    return true
  }

  private noteStep(step: Transition<unknown>, { steps: number, writer }: Recorder): void {
    const { event, outcome } = step
    this.steps = number
    const now = Date.now()
    if (event.type !== 'tick') this.noteVisit(event.world, now, Number(event.type === 'message'))
    if (this.room === undefined) return
    if (now < this.watchedUntil) addRecent(this.recent, number, step)
    else if (this.recent.length > 0) this.recent = []
    if (Timeline.wants(number)) this.timeline.keep({ number, moment: outcome.moment, position: writer.position() })
  }

  /** Old entries may be noted after new ones, so the order does not matter here. */
  private noteVisit(world: IWorld, at: number | undefined, messages: number): void {
    const visitor = this.visitors.get(world) ?? this.welcome(world)
    visitor.messages += messages
    if (at === undefined) return
    visitor.joined = Math.min(visitor.joined, at)
    visitor.lastActive = Math.max(visitor.lastActive, at)
  }

  private welcome(world: IWorld): Visitor {
    for (const earlier of this.visitors.keys()) {
      if (this.visitors.size < MOST_VISITORS) break
      if (this.presenceOf(earlier) === 'left') this.visitors.delete(earlier)
    }
    const visitor = { world, key: searchKey(iworldName(world)), joined: Infinity, lastActive: 0, messages: 0 }
    this.visitors.set(world, visitor)
    return visitor
  }
}
