// The watchdog's own thread. See start.ts.
import { writeSync } from 'node:fs'
import { Session } from 'node:inspector/promises'
import { setTimeout as pause } from 'node:timers/promises'
import { workerData } from 'node:worker_threads'
import { describePlace, studentPlaceIn } from '../../../core/program/place.js'
import { printableLines } from '../../../core/text/show.js'
import { placeInFile } from '../../../compile/node/places.js'

const PATIENCE_SECONDS = 10

const beats = workerData as Int32Array

/** Evaluates an expression in the main thread, in the middle of whatever that is doing. */
async function interrupt(expression: string): Promise<unknown> {
  const session = new Session()
  session.connectToMainThread()
  const { result } = await session.post('Runtime.evaluate', { expression })
  session.disconnect()
  return result.value
}

// Waiting for the inspector does not keep a thread alive.
setInterval(() => {}, 2 ** 30)

// Seconds are counted, not read from a clock, so that a laptop's sleep is no stall.
for (let silent = 0, last = -1; ; await pause(1000)) {
  const count = Atomics.load(beats, 0)
  silent = count === last ? silent + 1 : 0
  last = count
  const place = silent < PATIENCE_SECONDS ? undefined : studentPlaceIn(String(await interrupt('new Error().stack')))
  if (place === undefined) continue
  const words = `Stopped: this code has run for ${PATIENCE_SECONDS} seconds without returning, and nothing else can happen until it does.`
  writeSync(2, `${printableLines(`${words}\n${describePlace(placeInFile(place))}`)}\n`)
  process.kill(process.pid, 'SIGKILL')
}
