// What the class plays on, and how it fails: one server with a data folder, or several on PostgreSQL behind nginx.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { startDatabase, startProxy, untilLinked } from '../cluster/services.mjs'
import { startServer } from './server.mjs'

/** In milliseconds. A freeze outlasts the lease and the pings, and a pause neither. */
const TIME = { freeze: 15_000, pause: 3000, longestOutage: 10_000 }

/** `failures` are to be caused in turn. Each `cause` is done once all is mended again. */
export async function startLoneSite(data, rooms, onFailure) {
  const servers = [await startServer(data, 0, rooms, onFailure)]
  const { port } = servers[0]
  async function kill() {
    await servers[0].kill()
    servers[0] = await startServer(data, port, rooms, onFailure)
  }
  return { port, servers, failures: [{ name: 'server kills', cause: kill }] }
}

export async function startClusterSite(data, rooms, onFailure, count) {
  const database = await startDatabase()
  const start = (at, port) =>
    startServer(join(data, String(at)), port, rooms, onFailure, ['--database', database.address])
  const servers = []
  while (servers.length < count) servers.push(await start(servers.length, 0))
  await untilLinked(servers)
  const { port } = await startProxy(servers)

  /** The harm is done to the server that has the most of the class's rooms. */
  const toBusiest = (harm) => async () => {
    const busiest = await database.busiest('relay')
    await harm(servers.findIndex((server) => server.port === busiest))
    await untilLinked(servers)
  }
  const restart = (signal, meanwhile) =>
    toBusiest(async (at) => {
      await Promise.all([servers[at].kill(signal), meanwhile?.()])
      servers[at] = await start(at, servers[at].port)
    })
  const freeze = (milliseconds) => toBusiest((at) => servers[at].freeze(milliseconds))
  async function crash() {
    await database.stop()
    await sleep(Math.random() * TIME.longestOutage)
    await database.start()
  }

  return {
    port,
    servers,
    failures: [
      { name: 'server kills', cause: restart('SIGKILL') },
      { name: 'database crashes', cause: toBusiest(crash) },
      { name: 'orderly stops', cause: restart('SIGTERM') },
      { name: 'freezes', cause: freeze(TIME.freeze) },
      { name: 'kills with a crash', cause: restart('SIGKILL', crash) },
      { name: 'short freezes', cause: freeze(TIME.pause) },
    ],
    keep() {
      database.isKept = true
      return `PostgreSQL's data is in ${database.folder}, and the servers' copies are in ${data}`
    },
  }
}
