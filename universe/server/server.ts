import { createServer, type RequestListener, type Server as HttpServer } from 'node:http'
import type { AddressInfo, Server as NetServer, Socket } from 'node:net'
import { codeOf, PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { acceptChannel } from '../room/connection.js'
import { Host, type HostOptions } from '../room/host.js'
import { openFolderStore } from './folder-store.js'
import { answeringProbes } from './probe.js'
import { attachSockets, type SocketOptions } from './sockets.js'
import type { AnyUniverse } from '../program.js'
import { runnerOf } from '../runner.js'

export interface ServerOptions extends Omit<HostOptions, 'games' | 'store'> {
  /** The universes by their names in addresses. They run in this thread. */
  readonly games: ReadonlyMap<string, AnyUniverse>
  /** For a universe whose source is known, a text that changes whenever that does. Its rooms get checkpoints. */
  readonly editionOf?: (universe: AnyUniverse) => string | undefined
  /** 0 takes any free port. */
  readonly port: number
  /** Whether other machines may connect. */
  readonly lan?: boolean
  /** The folder for journals, given the port that was taken. With none, rooms last as long as the server. */
  readonly data?: (port: number) => string
  readonly origins?: SocketOptions['origins']
  /** Answers every request that is not socket.io's. */
  readonly pages?: (host: Host, port: number, dataFolder?: string) => RequestListener
  /** Takes the worlds that connect, in the host's place. */
  readonly accept?: SocketOptions['accept']
}

export interface RunningServer {
  readonly host: Host
  readonly port: number
  /** Where journals are kept, if they are. */
  readonly dataFolder: string | undefined
  close(): Promise<void>
}

/** Starts a server with pages and games on one port, its rooms brought back from their journals. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { limits } = options
  const silence = Math.ceil(limits.silenceSeconds * 1000)
  const http = createServer({
    headersTimeout: silence,
    requestTimeout: silence + 60_000,
    connectionsCheckingInterval: Math.min(silence, 1000),
  })
  // A browser has a few connections open besides its socket. Worlds are counted, and told, when they say hello.
  http.maxConnections = limits.connections * 4 + 64
  const sockets = trackSockets(http)
  const port = await listen(http, options.port, options.lan ?? false)

  try {
    const store = options.data && (await openFolderStore(options.data(port)))
    const games = [...options.games].map(([name, each]) => [name, runnerOf(each, options.editionOf?.(each))] as const)
    const host = new Host({ ...options, games: new Map(games), store })
    host.restore()
    http.on('request', answeringProbes(host, options.pages?.(host, port, store?.folder)))
    const accept = options.accept ?? ((hello, channel) => acceptChannel(host, hello, channel))
    const hangUp = attachSockets(http, { limits, origins: options.origins, accept })

    const close = async (): Promise<void> => {
      if (host.isClosed) return
      host.close()
      hangUp()
      await closeServer(http, sockets)
    }
    return { host, port, dataFolder: store?.folder, close }
  } catch (error) {
    await closeServer(http, sockets)
    throw error
  }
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
