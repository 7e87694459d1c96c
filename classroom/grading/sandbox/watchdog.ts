// A thread that ends its process when that goes over a limit, which works even while the student's code is in a loop.
import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { ANSWER, type Limits, type Outcome, outOfMemory, outOfTime } from './job.js'

const { seal, seconds, megabytes } = workerData as Limits & { readonly seal: string }

function end(outcome: Outcome): void {
  try {
    writeSync(ANSWER, `\n${seal}${JSON.stringify(outcome)}\n`)
  } finally {
    process.kill(process.pid, 'SIGKILL')
  }
}

setInterval(() => {
  const { user, system } = process.cpuUsage()
  // The resident size counts buffers and canvases too, which a limit on the heap would miss.
  if (process.memoryUsage.rss() > megabytes * 2 ** 20) end(outOfMemory(megabytes))
  if (user + system > seconds * 1e6) end(outOfTime(seconds))
}, 20)
