// A thread that ends its process when that goes over a limit, which works even while the student's code is in a loop.
import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { outOfMemory, outOfTime } from '../../../testing/marking/limits.js'
import type { Outcome } from '../../../testing/marking/outcome.js'
import { ANSWER, type Watch } from './job.js'

const { seal, seconds, megabytes, clock } = workerData as Watch

/** Once the time is up, the main thread has this much more in which to say where the student's code is. */
const LAST_WORDS_MS = 500

function end(outcome: Outcome): void {
  try {
    writeSync(ANSWER, `\n${seal}${JSON.stringify(outcome)}\n`)
  } finally {
    process.kill(process.pid, 'SIGKILL')
  }
}

setInterval(() => {
  const { user, system } = process.cpuUsage()
  const used = Math.ceil((user + system) / 1000)
  const isLate = used > seconds * 1000
  Atomics.store(clock, 0, used)
  // The resident size counts buffers and canvases too, which a limit on the heap would miss.
  if (process.memoryUsage.rss() > megabytes * 2 ** 20) end(isLate ? outOfTime(seconds) : outOfMemory(megabytes))
  if (used > seconds * 1000 + LAST_WORDS_MS) end(outOfTime(seconds))
}, 20)
