// Keeps track of what the game's code is running for, and sets the loop guard and the watchdog over it.
import { writeSync } from 'node:fs'
import inspector from 'node:inspector'
import { Worker } from 'node:worker_threads'
import { guardLoops, restartGuard } from '../../../core/program/guard.js'
import type { Minder, Task } from '../../../universe/room/task.js'
import type { Launch } from '../child.js'
import { secondsFor, SIGHTINGS, type Word } from '../sightings.js'
import type { Look, WatchdogData } from './watchdog.js'

export interface Minding {
  readonly mind: Minder
  current(): Task | undefined
  /** Makes `task` the current one, or none. `mind` does this around its work. */
  turnTo(task: Task | undefined): void
}

const BEAT = 100

/** The watchdog calls this global function through the inspector, in the middle of whatever is running. */
const LOOK = '__teachpackLook'

/** A process that has no supervisor says in its terminal why it is stuck, and ends. */
export function startMinding(launch: Launch, isSupervised = true): Minding {
  const beats = new Int32Array(new SharedArrayBuffer(4))
  const beat = (): void => void Atomics.add(beats, 0, 1)
  let current: Task | undefined
  let seconds = launch.stepSeconds

  function turnTo(task: Task | undefined): void {
    current = task
    if (launch.isCareful) say({ type: 'running', sighting: { task } })
    const allowed = secondsFor(task, launch.stepSeconds)
    if (allowed !== seconds) guardLoops((seconds = allowed))
  }

  function mind<T>(task: Task, work: () => T): T {
    const outer = current
    beat()
    restartGuard()
    turnTo(task)
    try {
      return work()
    } finally {
      turnTo(outer)
    }
  }

  const look = (): Look => ({ task: current, stack: deepStack(), isDebugged: inspector.url() !== undefined })
  Object.defineProperty(globalThis, LOOK, { value: look })
  guardLoops(seconds)
  setInterval(beat, BEAT).unref()
  const workerData: WatchdogData = { ...launch, isSupervised, beats, look: `${LOOK}()` }
  new Worker(new URL('watchdog.js', import.meta.url), { workerData, execArgv: [] }).unref()
  return { mind, turnTo, current: () => current }
}

function say(word: Word): void {
  try {
    writeSync(SIGHTINGS, `${JSON.stringify(word)}\n`)
  } catch {
    // The pipe is full, so the server is behind with its reading. One word less does no harm.
  }
}

/** Deep enough to reach the student's line from inside a library. */
function deepStack(): string {
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 50
  const { stack = '' } = new Error()
  Error.stackTraceLimit = stackTraceLimit
  return stack
}
