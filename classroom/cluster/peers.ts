// Each server keeps a link to every other, on their ordinary ports. They show each other a key from the database.
import type { Server as HttpServer, IncomingMessage } from 'node:http'
import { WebSocket, WebSocketServer } from 'ws'
import { messageOf } from '../../core/text/show.js'
import { sameSecret } from '../../universe/room/secrets.js'
import type { ServerRow } from '../database/lease.js'
import { type End, Link, type Opener } from './link.js'

/** The number is the version of what servers say to each other. */
const PEER_PATH = '/_teachpack/peer/1'

const HANDSHAKE_MILLISECONDS = 3000

/** A server that has a lease is reported once it could not be dialled for so many milliseconds. */
const UNREACHABLE = 15_000

export type Open = (kind: string, request: unknown, own: End) => End<unknown, unknown>

export interface PeerEvents {
  /** Another server's link to this one has begun or ended, so some of its news may have been missed. */
  linked(): void
  unreachable(address: string, why: string): void
}

interface Dialled {
  socket?: WebSocket
  link?: Link
  failingSince?: number
}

export class Peers {
  private readonly openers = new Map<string, (request: never, other: End<unknown, unknown>) => End | undefined>()
  private readonly dialled = new Map<string, Dialled>()
  /** With the id of the server that dialled. */
  private readonly accepted = new Map<WebSocket, string>()
  private me: string | undefined
  private known: ReadonlySet<string> = new Set()

  constructor(
    private readonly key: string,
    private readonly events: PeerEvents,
  ) {}

  /** Takes the sessions of one kind, from any server and from this one. */
  take<Request>(kind: string, opener: (request: Request, other: End<unknown, unknown>) => End | undefined): void {
    this.openers.set(kind, opener)
  }

  /** The way to open a session with a server, if there is one just now. */
  at(server: string): Open | undefined {
    if (server !== this.me) return this.dialled.get(server)?.link?.open
    return (kind, request, own) => this.opener(kind, request, own) ?? { send() {}, close() {} }
  }

  /** The other servers that can be reached. */
  others(): readonly string[] {
    return [...this.dialled].flatMap(([id, { link }]) => (link === undefined ? [] : id))
  }

  attach(http: HttpServer): void {
    const server = new WebSocketServer({ noServer: true, maxPayload: 0 })
    http.on('upgrade', (request, tcp, head) => {
      if (request.url !== PEER_PATH) return
      if (!this.isForMe(request)) return void tcp.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n')
      server.handleUpgrade(request, tcp, head, (socket) => {
        this.accepted.set(socket, String(request.headers['teachpack-from']))
        socket.on('error', () => {}).on('close', () => this.accepted.delete(socket) && this.events.linked())
        new Link(socket, this.opener)
        this.events.linked()
      })
    })
  }

  /** Dials the servers that have no link, and hangs up on those that have gone. `me` is undefined with no lease. */
  follow(me: string | undefined, servers: readonly ServerRow[]): void {
    const isGone = (id: string): boolean => me !== this.me || (this.known.has(id) && !now.has(id))
    const now = new Set(servers.map(({ id }) => id))
    for (const [socket, id] of this.accepted) if (isGone(id)) socket.terminate()
    for (const [id, { socket }] of this.dialled) if (isGone(id) && this.dialled.delete(id)) socket?.terminate()
    ;[this.me, this.known] = [me, now]
    for (const server of servers) if (me !== undefined && server.id !== me) this.dial(me, server)
  }

  private readonly opener: Opener = (kind, request, other) => {
    const opener = this.openers.get(kind)
    if (opener === undefined) other.close()
    return opener?.(request as never, other)
  }

  private dial(me: string, { id, address }: ServerRow): void {
    const dialled = this.dialled.get(id) ?? {}
    if (dialled.socket !== undefined) return
    const socket = new WebSocket(`ws://${address}${PEER_PATH}`, {
      headers: { authorization: `Bearer ${this.key}`, 'teachpack-from': me, 'teachpack-to': id },
      handshakeTimeout: HANDSHAKE_MILLISECONDS,
      perMessageDeflate: false,
      maxPayload: 0,
    })
    this.dialled.set(id, Object.assign(dialled, { socket }))
    socket.on('open', () => Object.assign(dialled, { link: new Link(socket), failingSince: undefined }))
    socket.on('close', () => Object.assign(dialled, { socket: undefined, link: undefined }))
    socket.on('error', (error) => {
      if (performance.now() - (dialled.failingSince ??= performance.now()) < UNREACHABLE) return
      dialled.failingSince = Infinity
      this.events.unreachable(address, messageOf(error))
    })
  }

  /** A server that has taken another's address is not that server. */
  private isForMe({ headers }: IncomingMessage): boolean {
    return sameSecret(headers.authorization ?? '', `Bearer ${this.key}`) && headers['teachpack-to'] === (this.me ?? 0)
  }
}
