// Loaded into each Node server with --import, so that the server's own process says what it has used.
import { Session } from 'node:inspector/promises'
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

if (isMainThread && process.send !== undefined) {
  process.on('message', async (question) => process.send(await ANSWERS[question]()))
  process.on('disconnect', () => process.exit())
}
