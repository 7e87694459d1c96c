// When the database is away from every server, each keeps its worlds, and they wait. When it is away from one alone,
// that one's rooms go on elsewhere, so it must send its worlds and editors to the others.
import type { Server as HttpServer, IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import type { Cluster } from './cluster.js'
import { offer } from './service.js'

const STILL_ANSWERED = /^\/_teachpack\/(health|metrics)$/

/** While the others go on without this server, it hangs up on everybody, which makes a proxy try the next. */
export function shutWhileCutOff(cluster: Cluster, http: HttpServer): void {
  const sockets = new Set<Socket>()
  let isCutOff = false
  const others = offer(cluster.peers, 'cut-off', {
    goesOnWithout: (server: string) =>
      cluster.trouble === undefined && !cluster.servers.some(({ id }) => id === server),
  })

  async function check(): Promise<void> {
    const answers = await others.askOthers((other) => other.goesOnWithout(cluster.tenure.id))
    const isAlone = answers.length === 0 && cluster.servers.length > 1
    if (isCutOff || cluster.trouble === undefined || !(isAlone ? cluster.isOverdue() : answers.includes(true))) return
    isCutOff = true
    for (const socket of sockets) socket.destroy()
  }
  cluster.watchers.missed.add(() => void check())
  cluster.watchers.beat.add(() => (isCutOff = false))

  function refuse({ url = '', socket }: IncomingMessage): void {
    if (isCutOff && !STILL_ANSWERED.test(url)) socket.destroy()
  }
  http.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))))
  http.prependListener('request', refuse).prependListener('upgrade', refuse)
}
