// The order in which a server does its work: it handles every frame that has arrived, then flushes every room that is
// due, then writes to every socket. Each call to the system leaves the processor's caches cold, so doing like things
// together costs about a tenth less than taking each frame all the way through. An idle server gathers nothing.

type Job = () => void

/** Does a job when others have had their turn. */
export type Defer = (job: Job) => void

/** Does a job once every socket that has something has been read. A browser has only timers for that. */
export const defer: Defer = (job) => void (globalThis.setImmediate ?? setTimeout)(job)

/** How many milliseconds a room, or a replay, works before the others get their turn. No step is cut short for it. */
export const TURN = 10

const arrivals: Job[] = []
const flushes: Job[] = []
const writes: Job[] = []

/** A round starts early once this many frames, or characters in them, have gathered. */
const MOST = { frames: 128, characters: 1_000_000 }

/** A server whose last round ended this many milliseconds ago is idle. */
const IDLE = 1

let characters = 0
let lastRound = -Infinity
let isPlanned = false
let isInRound = false
/** Whether this round is for one frame that found the server idle. */
let isPrompt = false

/** Handles a frame of `length` characters: now, or with the others that have arrived. */
export function arrive(handle: Job, length: number): void {
  const isFirst = arrivals.push(handle) === 1
  characters += length
  const isFull = arrivals.length >= MOST.frames || characters >= MOST.characters
  isPrompt = isFirst && writes.length === 0 && performance.now() - lastRound >= IDLE
  if (isFull || isPrompt) round()
  else plan()
}

/** Handles a connection's end, after its last frames. Never now: a room may be hanging up in the middle of a change. */
export function endInTurn(handle: Job): void {
  arrivals.push(handle)
  plan()
}

export function flushInTurn(flush: Job): void {
  flushes.push(flush)
  plan()
}

export function writeInTurn(write: Job): void {
  if (isPrompt) return write()
  writes.push(write)
  plan()
}

/** Writes all that is waiting. It must come before a connection is closed. */
export const writeNow = (): void => doAll(writes)

function round(): void {
  characters = 0
  isInRound = true
  try {
    doAll(arrivals)
    doAll(flushes)
    doAll(writes)
  } finally {
    isInRound = isPrompt = false
    lastRound = performance.now()
    if (arrivals.length + flushes.length + writes.length > 0) plan()
  }
}

function doAll(jobs: Job[]): void {
  for (let job = jobs.shift(); job !== undefined; job = jobs.shift()) job()
}

function plan(): void {
  if (isPlanned || isInRound) return
  isPlanned = true
  defer(() => {
    isPlanned = false
    round()
  })
}
