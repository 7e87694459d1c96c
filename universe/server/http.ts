import { createServer, type Server as HttpServer } from 'node:http'
import type { AddressInfo, Server as NetServer, Socket } from 'node:net'
import { codeOf, PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import type { Limits } from '../room/limits.js'
import type { Report } from '../room/reports.js'

export interface HttpOptions {
  readonly limits: Limits
  /** 0 takes any free port. */
  readonly port: number
  /** Whether other machines may connect. */
  readonly lan?: boolean
  readonly onReport: (report: Report) => void
}

/** A port that is listening, and answers nothing yet. */
export interface HttpPort {
  readonly http: HttpServer
  readonly port: number
  readonly close: () => Promise<void>
}

/** A browser has a few connections open besides its socket. Worlds are counted, and told, when they say hello. */
export const mostSockets = (limits: Limits): number => limits.connections * 4 + 64

export const TOO_MANY_SOCKETS: Report = {
  type: 'refused',
  limit: 'connections',
  text: 'A connection was turned away, because far more are open than the server has room for worlds.',
}

export async function openHttpPort({ limits, port, lan = false, onReport }: HttpOptions): Promise<HttpPort> {
  const silence = Math.ceil(limits.silenceSeconds * 1000)
  const http = createServer({
    headersTimeout: silence,
    requestTimeout: silence + 60_000,
    connectionsCheckingInterval: Math.min(silence, 1000),
  })
  http.maxConnections = mostSockets(limits)
  http.on('drop', () => onReport(TOO_MANY_SOCKETS))
  const sockets = trackSockets(http)
  return { http, port: await listen(http, port, lan), close: () => closeServer(http, sockets) }
}

/** Listens, on this machine alone unless `lan`, and gives the port. */
export function listen(server: NetServer, port: number, lan: boolean): Promise<number> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    return Promise.reject(new PlainError(`A port is a whole number from 0 to 65535, but was given ${show(port)}.`))
  }
  return new Promise((resolve, reject) => {
    server.once('error', (error) => {
      const why = { EADDRINUSE: 'is taken by another program', EACCES: 'may not be used by this user' }[
        String(codeOf(error))
      ]
      reject(why === undefined ? error : new PlainError(`Port ${port} ${why}: choose another.`, { cause: error }))
    })
    // A whole class connects in the same second, so the queue of waiting connections is long.
    server.listen({ port, host: lan ? undefined : '127.0.0.1', backlog: 4096 }, () =>
      resolve((server.address() as AddressInfo).port),
    )
  })
}

function trackSockets(server: NetServer): ReadonlySet<Socket> {
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))))
  return sockets
}

/** Gives the last frames a moment to go out, and then cuts whatever is still open. */
function closeServer(http: HttpServer, sockets: ReadonlySet<Socket>): Promise<void> {
  const cutOff = setTimeout(() => sockets.forEach((socket) => socket.destroy()), 300)
  return new Promise((resolve) => http.close(() => resolve(clearTimeout(cutOff))))
}
