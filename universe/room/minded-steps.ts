// What a room does about code that does not return. overruns.ts keeps the count.
import * as E from 'fp-ts/lib/Either.js'
import type { Fault } from '../../core/program/fault.js'
import { type Header, type Overrun, stopOf } from '../journal/format.js'
import type { Recorder } from '../journal/recorder.js'
import type { Runner } from '../runner.js'
import type { UniverseAttempt, UniverseEvent, UniverseMoment } from '../step.js'
import { Overruns } from './overruns.js'
import type { Roster } from './roster.js'
import type { Minder, StoppedTask } from './task.js'

/** What these steps need from their room. */
interface Around {
  readonly runner: Runner
  readonly header: Header
  readonly roster: Roster
  readonly recorder?: Recorder
  readonly overruns?: Overruns
  readonly mind: Minder
  /** Writes the journal now. */
  commit(): void
  pause(reason: string): void
}

/** Takes a room's steps under its minder, but none that has ended a process. It pauses a room that keeps being stopped. */
export class MindedSteps {
  readonly overruns: Overruns
  /** Whether the latest step was not taken. Whoever stopped it the first time has reported its fault. */
  wasAvoided = false
  private began = 0

  constructor(private readonly room: Around) {
    this.overruns = room.overruns ?? new Overruns()
  }

  take(moment: UniverseMoment<unknown>, event: UniverseEvent): UniverseAttempt<unknown> {
    const { runner, header, roster } = this.room
    const world = event.type === 'tick' ? undefined : event.world
    const number = event.type === 'message' ? roster.members.get(event.world)?.received() : undefined
    const task = { room: header.code, doing: event.type, world, number }
    this.began = performance.now()
    const fault = this.overruns.faultFor(task)
    this.wasAvoided = fault !== undefined
    return fault ? E.left(fault) : this.room.mind(task, () => runner.step(moment, event))
  }

  /** Milliseconds since the latest step began. */
  took(): number {
    return performance.now() - this.began
  }

  /** The step for `event` had to be stopped. */
  stopped(event: UniverseEvent, { clause }: Fault): void {
    const world = event.type === 'tick' ? undefined : event.world
    if (this.overruns.stopped(event.type, world, Date.now() - this.room.header.started)) this.pauseFor(clause)
    // The very next step may be this process's last.
    this.room.commit()
  }

  /** Sees to it that what an earlier host was stopped in is not run again. */
  avoid({ task: { doing, world, number, isLeftOver }, fault }: StoppedTask): void {
    if (doing === 'initial' || doing === 'replay' || doing === 'view') return
    if (isLeftOver) return this.pauseFor(`a timer or a promise of ${fault.clause}`)
    const overrun: Overrun = { type: 'overrun', step: doing, world, number, stopped: stopOf(fault) }
    this.room.recorder?.add(overrun)
    this.room.commit()
    this.overruns.expect(overrun)
  }

  private pauseFor(culprit: string): void {
    this.room.pause(`This room is paused, because ${culprit} had to be stopped, and is likely to need it again.`)
  }
}
