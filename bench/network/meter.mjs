// Loaded into each process of a Node server with --import, so that it says what it has used. meters.mjs asks.
import { Session } from 'node:inspector/promises'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { isMainThread } from 'node:worker_threads'

let session

const ANSWERS = {
  /** Microseconds, user and system, over all threads. */
  cpu() {
    const { user, system } = process.cpuUsage()
    return user + system
  },
  /** Bytes, after a full collection. Buffers count as heap. */
  async memory() {
    globalThis.gc()
    await new Promise((resume) => setTimeout(resume, 100))
    globalThis.gc()
    const { heapUsed, external, rss } = process.memoryUsage()
    return { heap: heapUsed + external, rss }
  },
  async startProfile() {
    session = new Session()
    session.connect()
    await session.post('Profiler.enable')
    await session.post('Profiler.setSamplingInterval', { interval: 250 })
    return session.post('Profiler.start')
  },
  stopProfile: async () => (await session.post('Profiler.stop')).profile,
}

if (isMainThread) {
  // A benchmark that is itself killed leaves no server behind.
  const die = () => process.kill(process.pid, 'SIGKILL')
  const asker = connect(Number(process.env.BENCH_METERS), '127.0.0.1').setNoDelay().on('close', die)
  const say = (answer = null) => asker.write(`${JSON.stringify(answer)}\n`)
  say(process.argv.join(' '))
  createInterface(asker)
    .on('line', async (question) => say(await ANSWERS[question]()))
    .on('error', die)
}
