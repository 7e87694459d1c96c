// A thread beside the game's. It tells the server when the game is held up, and when it has gone over a limit.
import { writeSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import { Socket } from 'node:net'
import { setTimeout as pause } from 'node:timers/promises'
import { workerData } from 'node:worker_threads'
import { studentPlaceIn } from '../../../core/program/place.js'
import type { Bounds } from '../calls.js'
import type { Death } from '../death.js'
import { secondsFor, type Sighting, SIGHTINGS, type Word } from '../sightings.js'

export interface WatchdogData extends Bounds {
  /** It goes up at the start of each task, and whenever the event loop turns. */
  readonly beats: Int32Array
  /** An expression that gives a Look. */
  readonly look: string
  readonly isSupervised: boolean
}

export interface Look extends Sighting {
  readonly isDebugged?: boolean
}

const POLLS_A_SECOND = 10

/** A stall is looked into after this many polls, and again every second. */
const FIRST_LOOK = 3

/** The loop guard gets this many seconds to stop a step by itself, which it does without ending the process. */
const GUARD_FIRST = 1

/** The least seconds before a stall is ended that could not be looked into, and one that is not in the game's code. */
const PATIENCE = { unseen: 10, ours: 120 }

const { beats, look, isSupervised, stepSeconds, memoryMegabytes } = workerData as WatchdogData

const die = (): void => void process.kill(process.pid, 'SIGKILL')
const server = isSupervised ? new Socket({ fd: SIGHTINGS }).on('error', die).on('end', die).resume() : undefined

function say(word: Word): void {
  if (server !== undefined) server.write(`${JSON.stringify(word)}\n`)
  else if (word.type === 'over') void lastWords({ ...word.sighting, limit: word.limit, how: '' })
}

async function lastWords(death: Death): Promise<void> {
  const [{ faultOf }, { describeFault }] = await Promise.all([
    import('../death.js'),
    import('../../../core/program/fault.js'),
  ])
  writeSync(2, `${describeFault(faultOf(death, { stepSeconds, memoryMegabytes }))}\n`)
  die()
}

/** Interrupts the main thread. One that is waiting for the system does not answer until that is over. */
async function lookAtMain(): Promise<Look> {
  const session = new Session()
  session.connectToMainThread()
  const { result } = await session.post('Runtime.evaluate', { expression: look, returnByValue: true })
  session.disconnect()
  return (result.value ?? {}) as Look
}

function secondsAllowed({ task, stack, isDebugged }: Look): number {
  if (isDebugged) return Infinity
  const seconds = secondsFor(task, stepSeconds) + GUARD_FIRST
  if (stack === undefined) return Math.max(seconds, PATIENCE.unseen)
  return task !== undefined || studentPlaceIn(stack) !== undefined ? seconds : Math.max(seconds, PATIENCE.ours)
}

let last = 0
let silent = 0
let seen: Look = {}
let looking: Promise<void> | undefined

function lookAgain(): Promise<void> {
  const at = last
  return (looking ??= lookAtMain().then((found) => {
    looking = undefined
    if (Atomics.load(beats, 0) !== at) return
    seen = found
    if (silent >= FIRST_LOOK) say({ type: 'stalled', sighting: seen })
  }))
}

// Polls are counted, and no clock is read, so that a laptop's sleep is no stall.
for (; ; await pause(1000 / POLLS_A_SECOND)) {
  const count = Atomics.load(beats, 0)
  if (count === last) silent++
  else {
    if (silent >= FIRST_LOOK) say({ type: 'moving' })
    ;[last, silent, seen] = [count, 0, {}]
  }
  if (silent === FIRST_LOOK) say({ type: 'stalled', sighting: seen })
  if (silent % POLLS_A_SECOND === FIRST_LOOK) void lookAgain()
  if (silent > secondsAllowed(seen) * POLLS_A_SECOND) say({ type: 'over', limit: 'stepSeconds', sighting: seen })

  // The resident size counts buffers and canvases too, which a limit on the heap would miss.
  if (process.memoryUsage.rss() <= memoryMegabytes * 2 ** 20) continue
  if (seen.stack === undefined) await Promise.race([lookAgain(), pause(2000)])
  say({ type: 'over', limit: 'memoryMegabytes', sighting: seen })
}
