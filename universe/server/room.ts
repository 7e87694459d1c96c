import { wallClock } from '../../core/clock.js'
import { frameText, type Line } from '../../core/frames.js'
import type { Message } from '../../core/message.js'
import type { AnyUniverse } from '../program.js'
import type { UniverseMoment } from '../step.js'
import { Committer } from './journal/committer.js'
import type { Header } from './journal/format.js'
import type { Recorder } from './journal/recorder.js'
import { packer } from './letters.js'
import type { Limits } from './limits.js'
import { type Step, type UniverseLoop, universeLoop } from './loop.js'
import { type Farewell, Member } from './member.js'
import { paced } from './pacing.js'
import { refusalOf, type Report, reportsOf } from './reports.js'
import { CLOSED, farewellFor, LEFT, type Roster } from './roster.js'

/** What a room needs from the server that it is in. */
export interface RoomOwner {
  readonly limits: Limits
  report(report: Report): void
  /** A member is off the roster for good. */
  forgot(member: Member): void
  /** The room takes nobody new. */
  ended(room: Room): void
  /** The room has ended, and its last member is gone. */
  emptied(room: Room): void
}

/** What a room starts from, whether it is new or back from its journal. */
export interface RoomStart {
  readonly universe: AnyUniverse
  readonly header: Header
  readonly moment: UniverseMoment<unknown>
  readonly roster: Roster
  /** Undefined on a server that keeps no journals. */
  readonly recorder?: Recorder
  readonly isPaused?: boolean
  readonly isClosed?: boolean
}

/** A tab that said it was closing is waited for only as long as a reload might take. */
const RELOAD_SECONDS = 10

/** One running copy of a universe: its event loop, with its members and its journal plugged in. */
export class Room {
  readonly universe: AnyUniverse
  readonly header: Header
  readonly roster: Roster
  readonly recorder: Recorder | undefined
  /** Each hears of every step. They run inside the loop, so they must be quick. */
  readonly watchers = new Set<(step: Step<unknown>) => void>()
  isPaused: boolean
  hasEnded = false

  private readonly loop: UniverseLoop<unknown>
  private readonly committer: Committer | undefined
  private readonly flushSoon = paced(() => this.flush())
  private isClosed: boolean
  private isShut = false

  constructor(
    start: RoomStart,
    private readonly owner: RoomOwner,
  ) {
    this.universe = start.universe
    this.header = start.header
    this.roster = start.roster
    this.recorder = start.recorder
    this.isPaused = start.isPaused ?? false
    this.isClosed = start.isClosed ?? false
    const diskChanged = (text: string): void => {
      this.report({ type: 'storage', text })
      this.setClock()
    }
    this.committer = start.recorder && new Committer(start.recorder.writer, diskChanged, this.flushSoon)
    this.loop = universeLoop(start.universe, start.moment, {
      clock: wallClock,
      record: (step) => this.recorder?.step(step, this.memberOf(step)),
      deliver: (mail) => this.roster.deliver(mail),
      drop: (world, step) => this.dismiss(this.roster.members.get(world), farewellFor(step)),
      finished: (step) => this.finished(step),
    })
  }

  /** Sets the room going. Members from its journal are away until they reconnect. */
  open(): void {
    for (const member of this.roster.members.values()) this.disconnected(member)
    this.setClock()
    this.checkForEnd()
    this.flushSoon()
  }

  moment(): UniverseMoment<unknown> {
    return this.loop.moment()
  }

  /** Why the journal cannot be written, while it cannot. */
  get diskTrouble(): string | undefined {
    return this.committer?.trouble
  }

  /** Why the room takes no messages just now, if it does not. */
  holdUp(): string | undefined {
    if (this.diskTrouble !== undefined)
      return `The server cannot write its journal (${this.diskTrouble}), so the game waits.`
    return this.isPaused ? 'The instructor has paused this room.' : undefined
  }

  /** Lets a new world in. */
  join(name: string, token: string | null, secret: string | null, line: Line): Member {
    const member = new Member(this.roster.iworldFor(name, secret), token, secret)
    this.roster.add(member)
    this.attach(member, line)
    this.loop.handle({ type: 'new', world: member.world })
    return member
  }

  /** Gives a member a new line, which takes over at once from any that it has. */
  attach(member: Member, line: Line): void {
    const { game, room, code } = this.header
    const { messageBytes, graceSeconds } = this.owner.limits
    const old = member.line
    member.attach(line, { me: member.world, game, room, code, messageBytes, graceSeconds })
    old?.close(true)
    if (member.farewell !== undefined) this.startGrace(member)
    this.touch(member)
  }

  /** Handles a member's next message, whose JSON has `size` characters. */
  message(member: Member, message: Message, size: number): void {
    member.take(size)
    this.roster.list(member)
    this.loop.handle({ type: 'message', world: member.world, message })
  }

  /** Counts a member's next message as received, but refuses it. */
  skip(member: Member, reason: string, size: number): void {
    member.take(size)
    this.recorder?.add({ type: 'skip', world: member.world })
    this.report({ type: 'refused', world: member.world, text: reason })
    this.notify(member, frameText(['refused', reason]))
  }

  /** Sends a member a frame, after the journal and after any mail that it has coming. */
  notify(member: Member, frame: string): void {
    member.notify(frame)
    this.touch(member)
  }

  /** A member's line has died. It has the grace period to come back in. */
  disconnected(member: Member): void {
    member.line = undefined
    if (this.isShut || !this.has(member)) return
    if (member.token === null) this.expel(member)
    else this.startGrace(member)
  }

  /** Takes a member out of the room, as if it had left, and tells it so. */
  remove(member: Member, farewell: Farewell = LEFT): void {
    if (member.farewell !== undefined) return
    this.dismiss(member, farewell)
    this.loop.handle({ type: 'disconnect', world: member.world })
  }

  /** Takes a member out of the room, if it is in, and off the roster. */
  expel(member: Member): void {
    if (!this.has(member)) return
    this.remove(member)
    clearTimeout(member.graceTimer)
    member.discardMail()
    this.roster.members.delete(member.world)
    member.line?.close(true)
    member.line = undefined
    this.recorder?.add({ type: 'gone', world: member.world })
    this.owner.forgot(member)
    this.flushSoon()
  }

  /** Stops the clock and holds every world's messages back, or lets them go on. Worlds can still come and go. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused
    this.recorder?.add({ type: isPaused ? 'pause' : 'resume', at: this.recorder.now() })
    this.setClock()
    this.flushSoon()
  }

  /** Ends the room from outside. No handler runs. */
  close(farewell: Farewell = CLOSED): void {
    if (this.hasEnded) return
    this.isClosed = true
    this.recorder?.add({ type: 'close', at: this.recorder.now() })
    for (const member of this.roster.members.values()) if (member.farewell === undefined) this.dismiss(member, farewell)
    this.checkForEnd()
    this.flushSoon()
  }

  /** The server is stopping. What has gathered is written, and then nothing more happens. */
  shutDown(): void {
    this.flush()
    this.isShut = true
    this.setClock()
    this.recorder?.writer.rest()
    for (const member of this.roster.members.values()) clearTimeout(member.graceTimer)
  }

  report(report: Omit<Report, 'game' | 'room'>): void {
    this.owner.report({ ...report, game: this.header.game, room: this.header.code })
  }

  private has(member: Member): boolean {
    return this.roster.members.get(member.world) === member
  }

  private memberOf({ event }: Step<unknown>): Member | undefined {
    return event.type === 'tick' ? undefined : this.roster.members.get(event.world)
  }

  private touch(member: Member): void {
    this.roster.list(member)
    this.flushSoon()
  }

  private dismiss(member: Member | undefined, farewell: Farewell): void {
    if (member === undefined) return
    member.farewell = farewell
    if (member.line !== undefined) this.startGrace(member)
    this.touch(member)
  }

  private startGrace(member: Member): void {
    const { graceSeconds } = this.owner.limits
    clearTimeout(member.graceTimer)
    const seconds = member.isClosing ? Math.min(RELOAD_SECONDS, graceSeconds) : graceSeconds
    member.graceTimer = setTimeout(() => this.expel(member), seconds * 1000)
  }

  private finished(step: Step<unknown>): void {
    const member = this.memberOf(step)
    for (const report of reportsOf(step, member?.world)) this.report(report)
    const refusal = refusalOf(step)
    if (refusal !== undefined) member?.notify(frameText(['refused', refusal]))
    for (const watch of this.watchers) watch(step)
    this.checkForEnd()
    this.flushSoon()
  }

  private setClock(): void {
    this.loop.allowTicks(!this.hasEnded && !this.isShut && this.holdUp() === undefined)
  }

  private checkForEnd(): void {
    const { stopped, worlds } = this.moment()
    const isDeserted = worlds.size === 0 && this.header.room === null && this.roster.hasBegun()
    if (this.hasEnded || !(this.isClosed || isDeserted || (stopped && this.roster.hasBegun()))) return
    this.hasEnded = true
    this.setClock()
    this.owner.ended(this)
  }

  /** First the journal, then the sockets: nobody hears of an event that a restart would forget. */
  private flush(): number {
    if (this.isShut || this.committer?.commit() === false) return 0
    const listed = this.roster.takeListed()
    const pack = packer()
    for (const member of listed) member.flush(pack)
    for (const member of listed) if (member.backlog() > this.owner.limits.backlog) this.giveUpOn(member)

    if (this.roster.members.size === 0) {
      this.recorder?.writer.rest()
      if (this.hasEnded) this.owner.emptied(this)
      this.isShut = this.hasEnded
    }
    return listed.length
  }

  /** A world that has fallen too far behind is out. Only the reason is kept for it. */
  private giveUpOn(member: Member): void {
    const reason = `This world fell too far behind: more than ${this.owner.limits.backlog} characters of mail were waiting for it.`
    this.report({ type: 'refused', world: member.world, text: reason })
    this.remove(member, { cause: 'lost', reason })
    member.discardMail()
    const { line } = member
    this.disconnected(member)
    line?.close(true)
  }
}
