// A host cannot stop a handler that never returns. But it says what it is about to run, so that whatever supervises it
// can stop it, and can tell the next host what not to run again.
import type { Fault } from '../../core/program/fault.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import type { UniverseEvent } from '../step.js'

/** Why the universe's code is running. It is plain data. */
export interface Task {
  /** The room's code. */
  readonly room: string
  /** A step; the initial state; a replay that brings the room back; or a look at it from the console. */
  readonly doing: UniverseEvent['type'] | 'initial' | 'replay' | 'view'
  readonly world?: IWorld
  /** Which of the world's messages it is, from 1. */
  readonly number?: number
  /** Whether it is a timer or a promise that the task left behind. */
  readonly isLeftOver?: boolean
}

/** Does the work of a task. */
export type Minder = <T>(task: Task, work: () => T) => T

export const unminded: Minder = (_, work) => work()

/** A task that an earlier host was stopped in. */
export interface StoppedTask {
  readonly task: Task
  readonly fault: Fault
}
