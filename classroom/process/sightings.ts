// What a game's watchdog tells the server, as lines of JSON on a pipe of their own: the process's main thread may be
// in no state to say anything.
import type { Task } from '../../universe/room/task.js'

/** The pipe's file descriptor in the game's process. */
export const SIGHTINGS = 4

/** What the main thread was found doing. */
export interface Sighting {
  readonly task?: Task
  readonly stack?: string
}

export type Word =
  /** The main thread is held up, in this if that could be seen. */
  | { readonly type: 'stalled'; readonly sighting: Sighting }
  /** The main thread is about to run a task, or has run it. It says this itself, and only when it is asked to. */
  | { readonly type: 'running'; readonly sighting: Sighting }
  | { readonly type: 'moving' }
  /** The process should be killed. */
  | { readonly type: 'over'; readonly limit: 'stepSeconds' | 'memoryMegabytes'; readonly sighting: Sighting }

/** How long a task may run. A replay gets longer, since a step that was just in time once must not fail the next. */
export const secondsFor = (task: Task | undefined, stepSeconds: number): number =>
  task?.doing === 'replay' || task?.doing === 'view' ? stepSeconds * 2 : stepSeconds
