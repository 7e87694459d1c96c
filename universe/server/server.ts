import { acceptChannel } from '../room/accept.js'
import { Host, type HostOptions } from '../room/host.js'
import { setAsideUnreadable } from '../room/move-journal.js'
import { openFolderStore } from './folder-store.js'
import { type HttpOptions, openHttpPort } from './http.js'
import { answeringProbes } from './probe.js'
import { attachSockets, type SocketOptions } from './sockets.js'

export interface ServerOptions extends Omit<HostOptions, 'store'>, HttpOptions {
  /** The folder for journals. With none, rooms last as long as the server. */
  readonly data?: string
  readonly origins?: SocketOptions['origins']
}

export interface RunningServer {
  readonly host: Host
  readonly port: number
  close(): Promise<void>
}

/** Starts a server for one game, which runs in this thread. It resolves once the rooms are back from their journals. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const web = await openHttpPort(options)
  try {
    const store = options.data === undefined ? undefined : await openFolderStore(options.data)
    const host = new Host({ ...options, store })
    if (store !== undefined) setAsideUnreadable(store, host)
    const restored = host.restore()
    const knows = (game: string): boolean => host.answersTo(game) || host.directory.withCode(game) !== undefined
    web.http.on(
      'request',
      answeringProbes((game) => ({ games: [host.game], known: knows(game) })),
    )
    const hangUp = attachSockets(web.http, {
      ...options,
      accept: (hello, channel) => acceptChannel(host, hello, channel),
    })
    await restored

    const close = async (): Promise<void> => {
      if (host.isClosed) return
      host.close()
      hangUp()
      await web.close()
    }
    return { host, port: web.port, close }
  } catch (error) {
    await web.close()
    throw error
  }
}
