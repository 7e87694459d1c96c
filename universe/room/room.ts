import type { Clock } from '../../core/program/clock.js'
import { frameText } from '../../core/wire/frames.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import { clockRuns, hasEnded, type Transition } from '../room-rules.js'
import type { Runner } from '../runner.js'
import type { UniverseEvent, UniverseMoment } from '../step.js'
import { Membership } from './membership.js'
import type { Checkpointer } from '../journal/checkpoint.js'
import { Committer } from '../journal/committer.js'
import type { Header } from '../journal/format.js'
import type { Recorder } from '../journal/recorder.js'
import type { RoomNow } from '../journal/snapshot.js'
import { packer } from './outgoing.js'
import { Door } from './door.js'
import { Hold, type Pause } from './hold.js'
import { Inbox } from './inbox.js'
import { BEHIND, Lag } from './lag.js'
import type { LimitName, Limits } from './limits.js'
import { type UniverseLoop, universeLoop } from '../loop.js'
import type { Farewell, Member } from './member.js'
import { MindedSteps } from './minded-steps.js'
import type { Overruns } from './overruns.js'
import { Pacer } from './pacing.js'
import { refusalOf, type Report, reportsOf } from './reports.js'
import { CLOSED, farewellFor, isTurnedAway, type Roster } from './roster.js'
import type { Defer } from './rounds.js'
import type { Minder } from './task.js'

/** What a room needs from the server that it is in. */
export interface RoomOwner {
  readonly limits: Limits
  readonly clock: Clock
  readonly mind: Minder
  readonly defer: Defer
  /** Whether a room goes on, however many of its steps are stopped. */
  readonly neverPauses: boolean
  report(report: Report): void
  /** A member is off the roster for good. */
  forgot(member: Member): void
  /** The room takes nobody new. */
  ended(room: Room): void
  /** The room has no members, and all that happened in it is stored. */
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
  readonly overruns?: Overruns
  readonly pause?: Pause
  readonly isClosed?: boolean
  readonly isUnused: boolean
  readonly visitedAt: number
}

/** One running copy of a universe: its event loop, with its members and its journal plugged in. */
export class Room {
  readonly runner: Runner
  readonly header: Header
  readonly roster: Roster
  readonly recorder: Recorder | undefined
  readonly membership: Membership
  readonly hold: Hold
  readonly inbox: Inbox
  readonly steps: MindedSteps
  readonly door = new Door()
  /** Each hears of every step. They run inside the loop, so they must be quick. */
  readonly watchers = new Set<(step: Transition<unknown>) => void>()
  hasEnded = false
  /** Whether somebody has come by its code, as a friend who was invited does. */
  wasShared = false
  /** Whether no world has ever said anything here, and when one was last here. */
  isUnused: boolean
  visitedAt: number

  private readonly loop: UniverseLoop<unknown>
  private readonly committer: Committer | undefined
  private readonly checkpointer: Checkpointer | undefined
  private readonly lag: Lag
  private readonly pacer = new Pacer(() => this.flush())
  private shownStatus: string | null = null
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
    this.isClosed = start.isClosed ?? false
    this.isUnused = start.isUnused
    this.visitedAt = start.visitedAt
    this.hold = new Hold(start.pause)
    this.lag = new Lag(start.runner.tickRate, (event, problem) => {
      const fault = start.runner.blame(event, problem)
      this.report({ type: 'slow', text: fault.message, fault })
    })
    this.inbox = new Inbox({
      defer: owner.defer,
      isHeld: () => this.isShut || this.hold.reason() !== undefined,
      waited: (milliseconds) => this.lag.waited(milliseconds),
    })
    const storeChanged = (text: string): void => {
      this.report({ type: 'storage', text })
      this.hold.storeTrouble = this.committer?.trouble
      this.holdChanged()
    }
    this.committer = start.recorder && new Committer(start.recorder.writer, storeChanged, () => this.pacer.soon())
    this.steps = new MindedSteps({
      runner: start.runner,
      header: start.header,
      roster: start.roster,
      recorder: start.recorder,
      overruns: start.overruns,
      mind: owner.mind,
      commit: () => this.committer?.commit(),
      pause: (reason) => {
        if (!owner.neverPauses && this.hold.pause?.reason === undefined) this.setPause({ reason })
      },
    })
    this.loop = universeLoop(
      { ...start.runner, step: (moment, event) => this.steps.take(moment, event) },
      start.moment,
      {
        clock: owner.clock,
        record: (step) => this.recorder?.step(step, this.memberOf(step.event)),
        deliver: (mail) => this.roster.deliver(mail),
        drop: (world, step) => this.drop(world, step),
        finished: (step) => this.finished(step),
      },
    )
    this.membership = new Membership({
      header: start.header,
      limits: owner.limits,
      roster: start.roster,
      handle: (event) => this.loop.handle(event),
      isUnstored: () => this.hold.storeTrouble !== undefined,
      touch: (member) => this.touch(member),
      forgot: (member) => this.forget(member),
    })
  }

  /** Sets the room going. Members from its journal are away until they reconnect. */
  open(): void {
    this.checkJournalSize()
    this.door.follow(this.moment())
    for (const member of this.roster.members.values()) this.membership.disconnected(member)
    this.holdChanged()
    this.checkForEnd()
    this.pacer.soon()
  }

  moment(): UniverseMoment<unknown> {
    return this.loop.moment()
  }

  /** The room as it is, if its journal has come just as far. Its members' mail must have been flushed. */
  now(mostMail?: number): RoomNow | undefined {
    const { recorder, isUnused, visitedAt } = this
    if (!recorder?.isUpToDate() || this.hold.storeTrouble !== undefined) return undefined
    const saved = {
      position: recorder.writer.position(),
      roster: this.roster.save(mostMail),
      isPaused: !!this.hold.pause,
    }
    return { number: recorder.steps, moment: this.moment(), ...saved, isUnused, visitedAt }
  }

  /** What its players should know: why it stands still or runs late. */
  status(): string | null {
    return this.hold.reason() ?? (this.lag.isBehind() ? BEHIND : null)
  }

  /** Handles a member's next message, whose JSON has `size` characters. */
  message(member: Member, message: Message, size: number): void {
    member.take(size)
    this.roster.list(member)
    this.loop.handle({ type: 'message', world: member.world, message })
  }

  /** Counts a member's next message as received, but refuses it. */
  skip(member: Member, limit: LimitName, reason: string, size: number): void {
    member.take(size)
    this.recorder?.add({ type: 'skip', world: member.world })
    this.report({ type: 'refused', world: member.world, text: reason, limit })
    member.notify(frameText(['refused', reason]))
    this.touch(member)
  }

  /** Stops the clock and holds every world's messages back; or, with no `pause`, lets them go on. */
  setPause(pause: Pause | undefined): void {
    this.hold.pause = pause
    this.recorder?.add({ type: pause ? 'pause' : 'resume', at: this.recorder.now(), reason: pause?.reason })
    if (pause === undefined) this.steps.overruns.forgive()
    else if (pause.reason !== undefined) this.report({ type: 'fault', text: pause.reason })
    this.holdChanged()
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

  /** Writes all that has gathered, idle ticks too, so that `now` has an answer. */
  settle(): void {
    this.recorder?.catchUp()
    this.flush()
  }

  /** Nothing more happens in this object. The room may go on later, from its journal. */
  shutDown(): void {
    this.isShut = true
    this.holdChanged()
    this.recorder?.writer.stored.rest()
    this.committer?.stop()
    this.membership.lock()
  }

  report(report: Omit<Report, 'game' | 'room'>): void {
    this.owner.report({ ...report, game: this.header.game, room: this.header.code })
  }

  private memberOf(event: UniverseEvent): Member | undefined {
    return event.type === 'tick' ? undefined : this.roster.members.get(event.world)
  }

  private touch(member: Member): void {
    this.roster.list(member)
    this.pacer.soon()
  }

  private drop(world: IWorld, step: Transition<unknown>): void {
    const member = this.roster.members.get(world)
    if (member === undefined) return
    member.wasTurnedAway = isTurnedAway(world, step)
    this.membership.dismiss(member, farewellFor(step))
  }

  private forget(member: Member): void {
    this.visitedAt = Date.now()
    this.recorder?.add({ type: 'gone', world: member.world })
    this.owner.forgot(member)
    this.pacer.soon()
  }

  private finished(step: Transition<unknown>): void {
    const { event, fault, outcome } = step
    const member = this.memberOf(event)
    for (const report of this.steps.wasAvoided ? [] : reportsOf(step, member?.world)) this.report(report)
    const refusal = refusalOf(step)
    if (refusal !== undefined) member?.notify(frameText(['refused', refusal]))
    if (event.type === 'message' && fault?.blame !== 'sender') this.isUnused = false

    const took = this.steps.took()
    this.inbox.charge(took)
    if (fault?.stopped === true) this.steps.stopped(event, fault)
    else this.lag.stepped(event.type, took)
    if (!clockRuns(outcome.moment)) this.lag.clockStopped()

    this.door.follow(outcome.moment)
    for (const watch of this.watchers) watch(step)
    this.checkForEnd()
    this.pacer.stepped()
  }

  private holdChanged(): void {
    this.loop.allowTicks(!this.hasEnded && !this.isShut && this.hold.reason() === undefined)
    this.inbox.plan()
  }

  private checkForEnd(): void {
    const isOver = this.isClosed || hasEnded(this.moment(), this.roster.joins, this.header.room !== null)
    if (this.hasEnded || !isOver) return
    this.hasEnded = true
    this.holdChanged()
    this.owner.ended(this)
  }

  private checkJournalSize(): void {
    const most = this.owner.limits.journalBytes
    if (this.hold.full !== undefined || (this.recorder?.writer.stored.size() ?? 0) < most) return
    this.hold.full = `This room has written as much as one room may (${most} bytes), so the game waits.`
    this.report({ type: 'storage', text: this.hold.full, limit: 'journalBytes' })
    this.holdChanged()
  }

  /** First the journal, then the sockets: nobody hears of an event that a restart would forget. */
  private flush(): number {
    if (this.isShut) return 0
    const isStored = this.committer?.commit() !== false
    this.door.show(this.roster)
    const listed = isStored ? this.roster.takeListed() : []
    const pack = packer()
    for (const member of listed) member.flush(pack)
    this.checkJournalSize()
    this.showStatus()
    if (!isStored) return 0

    this.checkpointIfDue()
    for (const member of listed) if (member.backlog() > this.owner.limits.backlog) this.giveUpOn(member)
    if (this.roster.members.size === 0) {
      this.recorder?.writer.stored.rest()
      this.owner.emptied(this)
    }
    return listed.length
  }

  private showStatus(): void {
    const status = this.status()
    if (status === null && this.shownStatus === null) return
    this.shownStatus = status
    for (const member of this.roster.members.values()) member.showStatus(status)
  }

  private checkpointIfDue(): void {
    const now = this.checkpointer?.isDue(this.recorder?.steps ?? 0) && !this.hasEnded ? this.now() : undefined
    if (now !== undefined) this.checkpointer?.take(now)
  }

  private giveUpOn(member: Member): void {
    const reason = `This world fell too far behind: more than ${this.owner.limits.backlog} characters of mail were waiting for it.`
    this.report({ type: 'refused', world: member.world, text: reason, limit: 'backlog' })
    this.membership.giveUpOn(member, reason)
  }
}
