// How long rooms stand still when something fails. Three servers are behind nginx, and the players dial as worlds do.
import { dialSocket } from '../../dist/world/runtime/net/socket.js'
import { openUplink } from '../../dist/world/runtime/net/uplink.js'
import { Crowd } from '../network/crowd.mjs'
import { startTeachpack } from '../network/processes.mjs'
import { addTables } from '../network/workloads.mjs'
import { startDatabase, startProxy, untilLinked } from './services.mjs'

/** Each table makes this many moves before each failure. */
const MOVES = 20

const joinAt = (url) => (room, seat, received) =>
  new Promise((resolve) => {
    const uplink = openUplink({
      dial: dialSocket(url),
      where: url,
      hello: { name: `Player ${seat}`, game: 'tables', room },
      patience: 60,
      joined: () => resolve(uplink),
      received,
      refused(reason) {
        throw new Error(reason)
      },
      status({ phase, reason }) {
        if (phase === 'ended') throw new Error(reason)
      },
    })
  })

/** Gives each failure with its goal, and the seconds that it took each time. */
export async function measureFailover({ rooms, repeats }) {
  const database = await startDatabase()
  const startOn = (port) => startTeachpack('tables', ['--database', database.address, '--port', String(port)])
  const servers = await Promise.all([0, 0, 0].map(startOn))
  await untilLinked(servers)
  const crowd = new Crowd(joinAt((await startProxy(servers)).url))
  await addTables(crowd, rooms, 5)

  async function moveEverywhere() {
    for (const room of crowd.rooms) crowd.move(room)
    if (!(await crowd.settles(90))) throw new Error(`${crowd.awaited} deliveries never arrived.`)
  }

  // The next move is made once `cause` is done, so that it cannot slip through before. `mend` follows the measurement.
  const restart = async (at) => (servers[at] = await startOn(servers[at].port))
  const signal = (name) => (at) => process.kill(servers[at].pid, name)
  const failures = [
    { title: 'a server is killed', goal: 10, cause: (at) => servers[at].kill(), mend: restart },
    { title: 'a server is stopped', goal: 2, cause: (at) => servers[at].kill('SIGTERM'), mend: restart },
    { title: 'a server freezes', cause: signal('SIGSTOP'), mend: signal('SIGCONT') },
    { title: 'the database crashes and restarts', cause: () => database.stop(), meanwhile: () => database.start() },
  ]

  const results = []
  for (const { title, goal, cause, meanwhile, mend } of failures) {
    const times = []
    while (times.length < repeats) {
      for (let move = 0; move < MOVES; move++) await moveEverywhere()
      const busiest = await database.busiest('tables')
      const at = servers.findIndex(({ port }) => port === busiest)
      const began = performance.now()
      await cause(at)
      await Promise.all([moveEverywhere().then(() => times.push((performance.now() - began) / 1000)), meanwhile?.()])
      await mend?.(at)
      await untilLinked(servers)
    }
    results.push({ title, goal, times })
  }
  return results
}
