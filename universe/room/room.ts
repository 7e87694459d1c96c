import type { Clock } from '../../core/program/clock.js'
import { frameText } from '../../core/wire/frames.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import { hasEnded, type Transition } from '../room-rules.js'
import type { Runner } from '../runner.js'
import type { UniverseMoment } from '../step.js'
import { Membership } from './membership.js'
import type { Checkpointer } from '../journal/checkpoint.js'
import { Committer } from '../journal/committer.js'
import type { Header } from '../journal/format.js'
import type { Recorder } from '../journal/recorder.js'
import { packer } from './outgoing.js'
import type { Limits } from './limits.js'
import { type UniverseLoop, universeLoop } from '../loop.js'
import type { Farewell, Member } from './member.js'
import { Pacer } from './pacing.js'
import { refusalOf, type Report, reportsOf } from './reports.js'
import { CLOSED, farewellFor, type Roster } from './roster.js'

/** What a room needs from the server that it is in. */
export interface RoomOwner {
  readonly limits: Limits
  readonly clock: Clock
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
  readonly runner: Runner
  readonly header: Header
  readonly moment: UniverseMoment<unknown>
  readonly roster: Roster
  /** Undefined on a server that keeps no journals. */
  readonly recorder?: Recorder
  /** Undefined too where the universe's code has no known edition. */
  readonly checkpointer?: Checkpointer
  readonly isPaused?: boolean
  readonly isClosed?: boolean
}

/** One running copy of a universe: its event loop, with its members and its journal plugged in. */
export class Room {
  readonly runner: Runner
  readonly header: Header
  readonly roster: Roster
  readonly recorder: Recorder | undefined
  readonly membership: Membership
  /** Each hears of every step. They run inside the loop, so they must be quick. */
  readonly watchers = new Set<(step: Transition<unknown>) => void>()
  isPaused: boolean
  hasEnded = false

  private readonly loop: UniverseLoop<unknown>
  private readonly committer: Committer | undefined
  private readonly checkpointer: Checkpointer | undefined
  private readonly pacer = new Pacer(() => this.flush())
  private isClosed: boolean
  private isShut = false

  constructor(
    start: RoomStart,
    private readonly owner: RoomOwner,
  ) {
    this.runner = start.runner
    this.header = start.header
    this.roster = start.roster
    this.recorder = start.recorder
    this.checkpointer = start.checkpointer
    this.isPaused = start.isPaused ?? false
    this.isClosed = start.isClosed ?? false
    const storeChanged = (text: string): void => {
      this.report({ type: 'storage', text })
      this.setClock()
    }
    this.committer = start.recorder && new Committer(start.recorder.writer, storeChanged, () => this.pacer.soon())
    this.loop = universeLoop(start.runner, start.moment, {
      clock: owner.clock,
      record: (step) => this.recorder?.step(step, this.memberOf(step)),
      deliver: (mail) => this.roster.deliver(mail),
      drop: (world, step) => this.drop(world, step),
      finished: (step) => this.finished(step),
    })
    this.membership = new Membership({
      header: start.header,
      limits: owner.limits,
      roster: start.roster,
      handle: (event) => this.loop.handle(event),
      touch: (member) => this.touch(member),
      forgot: (member) => this.forget(member),
    })
  }

  /** Sets the room going. Members from its journal are away until they reconnect. */
  open(): void {
    for (const member of this.roster.members.values()) this.membership.disconnected(member)
    this.setClock()
    this.checkForEnd()
    this.pacer.soon()
  }

  moment(): UniverseMoment<unknown> {
    return this.loop.moment()
  }

  /** Why the journal cannot be written, while it cannot. */
  get storeTrouble(): string | undefined {
    return this.committer?.trouble
  }

  /** Why the room takes no messages just now, if it does not. */
  holdUp(): string | undefined {
    if (this.storeTrouble !== undefined)
      return `The server cannot write its journal (${this.storeTrouble}), so the game waits.`
    return this.isPaused ? 'The instructor has paused this room.' : undefined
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
    member.notify(frameText(['refused', reason]))
    this.touch(member)
  }

  /** Stops the clock and holds every world's messages back, or lets them go on. Worlds can still come and go. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused
    this.recorder?.add({ type: isPaused ? 'pause' : 'resume', at: this.recorder.now() })
    this.setClock()
    this.pacer.soon()
  }

  /** Ends the room from outside. No handler runs. */
  close(farewell: Farewell = CLOSED): void {
    if (this.hasEnded) return
    this.isClosed = true
    this.recorder?.add({ type: 'close', at: this.recorder.now() })
    for (const member of this.roster.members.values())
      if (member.farewell === undefined) this.membership.dismiss(member, farewell)
    this.checkForEnd()
    this.pacer.soon()
  }

  /** The server is stopping. What has gathered is written, and then nothing more happens. */
  shutDown(): void {
    this.flush()
    this.isShut = true
    this.setClock()
    this.recorder?.writer.stored.rest()
    this.committer?.stop()
    this.membership.lock()
  }

  report(report: Omit<Report, 'game' | 'room'>): void {
    this.owner.report({ ...report, game: this.header.game, room: this.header.code })
  }

  private memberOf({ event }: Transition<unknown>): Member | undefined {
    return event.type === 'tick' ? undefined : this.roster.members.get(event.world)
  }

  private touch(member: Member): void {
    this.roster.list(member)
    this.pacer.soon()
  }

  private drop(world: IWorld, step: Transition<unknown>): void {
    const member = this.roster.members.get(world)
    if (member !== undefined) this.membership.dismiss(member, farewellFor(step))
  }

  private forget(member: Member): void {
    this.recorder?.add({ type: 'gone', world: member.world })
    this.owner.forgot(member)
    this.pacer.soon()
  }

  private finished(step: Transition<unknown>): void {
    const member = this.memberOf(step)
    for (const report of reportsOf(step, member?.world)) this.report(report)
    const refusal = refusalOf(step)
    if (refusal !== undefined) member?.notify(frameText(['refused', refusal]))
    for (const watch of this.watchers) watch(step)
    this.checkForEnd()
    this.pacer.stepped()
  }

  private setClock(): void {
    this.loop.allowTicks(!this.hasEnded && !this.isShut && this.holdUp() === undefined)
  }

  private checkForEnd(): void {
    const isOver = this.isClosed || hasEnded(this.moment(), this.roster.joins, this.header.room !== null)
    if (this.hasEnded || !isOver) return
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
    this.checkpointIfDue()
    for (const member of listed) if (member.backlog() > this.owner.limits.backlog) this.giveUpOn(member)

    if (this.roster.members.size === 0) {
      this.recorder?.writer.stored.rest()
      if (this.hasEnded) this.owner.emptied(this)
      this.isShut = this.hasEnded
    }
    return listed.length
  }

  private checkpointIfDue(): void {
    const { recorder, checkpointer, roster, isPaused } = this
    if (!recorder?.isUpToDate() || !checkpointer?.isDue(recorder.steps) || this.hasEnded) return
    const position = recorder.writer.position()
    checkpointer.take({ number: recorder.steps, moment: this.moment(), position, roster: roster.save(), isPaused })
  }

  private giveUpOn(member: Member): void {
    const reason = `This world fell too far behind: more than ${this.owner.limits.backlog} characters of mail were waiting for it.`
    this.report({ type: 'refused', world: member.world, text: reason })
    this.membership.giveUpOn(member, reason)
  }
}
