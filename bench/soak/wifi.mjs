// A TCP proxy on loopback that harms one connection at a time.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads'

/** Each harm is given a connection's two sockets. */
const HARMS = {
  cuts({ client, server }) {
    client.destroy()
    server.destroy()
  },
  /** The server goes on believing in the connection. */
  'silent cuts'(pair) {
    pair.isSilent = true
    pair.client.destroy()
  },
  /** Only half of the next piece arrives, in whichever direction it goes. */
  'torn frames'(pair) {
    pair.isTorn = true
  },
  'stalled readers'({ server }, longestStall) {
    server.pause()
    setTimeout(() => server.resume(), Math.random() * longestStall).unref()
  },
}

/** Starts a proxy to `port`, whose stalls last up to `longestStall` milliseconds. */
export async function startWifi(port, longestStall) {
  // Node accepts one connection in each turn of its loop, so a proxy on the bots' busy thread would itself be the jam.
  const thread = new Worker(new URL(import.meta.url), { workerData: { port, longestStall } })
  const [ownPort] = await once(thread, 'message')
  const harmed = Object.fromEntries(Object.keys(HARMS).map((harm) => [harm, 0]))
  thread.on('message', (harm) => harmed[harm]++)
  return {
    url: `http://127.0.0.1:${ownPort}`,
    /** How often each harm has been done. */
    harmed,
    /** Does a random harm to a random connection. */
    harmOne: () => thread.postMessage('harm'),
  }
}

async function runProxy({ port, longestStall }) {
  const pairs = new Set()

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: '127.0.0.1', noDelay: true })
    const pair = { client, server, isSilent: false, isTorn: false }
    const passTo = (to) => (bytes) => {
      if (to.writable) to.write(pair.isTorn ? bytes.subarray(0, bytes.length >> 1) : bytes)
      if (pair.isTorn) for (const socket of [client, server]) if (socket.writable) socket.destroySoon()
    }
    pairs.add(pair)
    client.on('data', passTo(server)).on('close', () => {
      pairs.delete(pair)
      if (!pair.isSilent) server.destroySoon()
    })
    server.on('data', passTo(client)).on('close', () => client.destroySoon())
    for (const socket of [client, server]) socket.on('error', () => {})
  })
  await once(proxy.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening')

  const pick = (items) => items[Math.floor(Math.random() * items.length)]
  parentPort.on('message', () => {
    if (pairs.size === 0) return
    const harm = pick(Object.keys(HARMS))
    HARMS[harm](pick([...pairs]), longestStall)
    parentPort.postMessage(harm)
  })
  parentPort.postMessage(proxy.address().port)
}

if (!isMainThread) await runProxy(workerData)
