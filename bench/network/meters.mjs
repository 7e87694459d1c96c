// Asks a server what it has used. It may be several processes, as teachpack's is, and all of them count.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** A profile is of the process that started last, which for teachpack is the game's. */
const TOTALS = {
  cpu: sum,
  memory: (all) => ({ heap: sum(all.map(({ heap }) => heap)), rss: sum(all.map(({ rss }) => rss)) }),
}

/** Start the server with `flags` and `env`. `counts` says, from a process's command line, whether to ask it. */
export async function openMeters(counts = () => true) {
  const meters = new Map()
  const listener = createServer({ noDelay: true }, async (socket) => {
    const lines = createInterface(socket.unref())
      .on('error', () => {})
      [Symbol.asyncIterator]()
    socket.on('close', () => meters.delete(socket))
    if (counts((await lines.next()).value ?? '')) meters.set(socket, lines)
  })
  await once(listener.listen(0, '127.0.0.1').unref(), 'listening')

  async function askOne([socket, lines], question) {
    socket.ref().write(`${question}\n`)
    return JSON.parse((await lines.next().finally(() => socket.unref())).value)
  }

  return {
    flags: ['--expose-gc', '--import', import.meta.resolve('./meter.mjs')],
    env: { ...process.env, BENCH_METERS: String(listener.address().port) },
    async ask(question) {
      if (!(question in TOTALS)) return askOne([...meters].at(-1), question)
      return TOTALS[question](await Promise.all([...meters].map((meter) => askOne(meter, question))))
    },
  }
}
