// The socket.io transport: each connection becomes a channel.
import type { Server as HttpServer, IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { Server, type ServerOptions, type Socket } from 'socket.io'
import { Decoder, Encoder } from 'socket.io-parser'
import type { Channel, Listener } from '../../core/wire/frames.js'
import type { Limits } from '../room/limits.js'
import type { Report } from '../room/reports.js'
import { writeNow } from '../room/rounds.js'
import { channelTo, listenTo, tcpOf, type TextListener } from './socket-channel.js'

/** Frames are text. A packet with binary attachments closes its connection. */
class TextDecoder extends Decoder {
  constructor() {
    super({ maxAttachments: 0 })
  }
}

const SILENT: Report = {
  type: 'refused',
  limit: 'silenceSeconds',
  text: 'A connection was closed, because it did not say who it is in time.',
}

export interface SocketOptions {
  readonly limits: Limits
  /** Origins of other sites whose pages may join, such as 'https://course.example'. */
  readonly origins?: readonly string[]
  readonly accept: (hello: unknown, channel: Channel) => Listener | TextListener
  readonly onReport: (report: Report) => void
  readonly pings?: Pings
}

/** Milliseconds between pings, and for an answer. Either end gives up on the other after both together. */
export type Pings = Pick<ServerOptions, 'pingInterval' | 'pingTimeout'>

/** The settings of socket.io that say who may connect, and with what. */
export const admitting = (origins: readonly string[], limits: Limits): Partial<ServerOptions> => ({
  serveClient: false,
  parser: { Encoder, Decoder: TextDecoder },
  connectTimeout: limits.silenceSeconds * 1000,
  pingInterval: 10_000,
  // CORS does not apply to WebSockets, so the origin is checked here for both transports.
  cors: { origin: true },
  allowRequest: (request, answer) => {
    const allowed = mayConnect(request, origins)
    answer(allowed ? null : 'Pages from that origin may not join this server.', allowed)
  },
})

/** Lets worlds connect to an HTTP server. Gives the function that hangs up on them all. */
export function attachSockets(http: HttpServer, options: SocketOptions): () => void {
  const { limits, origins = [], accept, onReport, pings } = options
  const io = new Server(http, {
    ...admitting(origins, limits),
    // Well above the limit on a message, so that one which is too large is refused with a reason and not by hanging up.
    maxHttpBufferSize: limits.messageBytes * 4 + 65_536,
    pingTimeout: 10_000,
    ...pings,
  })

  http.prependListener('upgrade', (_, socket) => writeTogether(socket))
  io.use(({ conn }, next) => {
    const tcp = tcpOf(conn)
    if (tcp !== undefined) writeTogether(tcp)
    next()
  })

  // socket.io hangs up on a connection that says no hello in time, and tells nobody.
  const silent = new Map<Socket['conn'], ReturnType<typeof setTimeout>>()
  function stopTiming(conn: Socket['conn']): void {
    clearTimeout(silent.get(conn))
    silent.delete(conn)
  }
  function timedOut(conn: Socket['conn']): void {
    stopTiming(conn)
    if (conn.readyState === 'open') onReport(SILENT)
  }
  io.engine.prependListener('connection', (conn: Socket['conn']) =>
    silent.set(conn, setTimeout(timedOut, limits.silenceSeconds * 1000, conn).unref()),
  )

  io.on('connection', ({ conn, handshake }) => {
    stopTiming(conn)
    listenTo(conn, accept(handshake.auth, channelTo(conn, limits.backlog * 2)))
    // The opening request would otherwise be kept for as long as the connection.
    Object.assign(conn, { request: null })
    Object.assign(handshake, { auth: {}, headers: {} })
  })
  return () => {
    writeNow()
    for (const socket of io.sockets.sockets.values()) socket.conn.close()
  }
}

/** Each half of an opening is two small packets. One write for both is quicker when a whole class joins at once. */
function writeTogether(socket: Duplex): void {
  socket.cork()
  setTimeout(() => socket.uncork())
}

const OWN_MACHINE = /^(localhost|.+\.localhost|127\.\d+\.\d+\.\d+|\[::1\])$/

/** A page may join if this server sent it, or if it is a student's own, on their own machine. Programs send no origin. */
export function mayConnect({ headers }: IncomingMessage, origins: readonly string[]): boolean {
  const { origin } = headers
  if (origin === undefined || origins.includes(origin)) return true
  if (!URL.canParse(origin)) return false
  const { host, hostname } = new URL(origin)
  return host === headers.host?.toLowerCase() || host === headers['x-forwarded-host'] || OWN_MACHINE.test(hostname)
}
