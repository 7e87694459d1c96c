// The server of `serve` and `run`. It has the ports and the pages, and runs none of any game's code.
import type { RequestListener, Server as HttpServer } from 'node:http'
import type { Socket } from 'node:net'
import { setAsideUnreadable } from '../../universe/room/move-journal.js'
import { openFolderStore } from '../../universe/server/folder-store.js'
import { type HttpOptions, openHttpPort } from '../../universe/server/http.js'
import { answeringProbes, type ProbeAnswer } from '../../universe/server/probe.js'
import { openRacketPort, type RacketFlags } from '../../universe/server/racket/port.js'
import { attachSockets, type SocketOptions } from '../../universe/server/sockets.js'
import type { Switchboard } from './switchboard.js'

export interface FrontOptions extends HttpOptions, RacketFlags {
  readonly switchboard: Switchboard
  /** The folder for journals, given the port that was taken. */
  readonly data?: (port: number) => string
  readonly origins?: SocketOptions['origins']
  /** Is waited for once the data folder has been claimed, before any request is answered. */
  readonly prepare?: (port: number, dataFolder?: string) => Promise<Partial<Reception>>
  /** Answers every request that is not socket.io's. */
  readonly pages: (port: number, dataFolder?: string) => RequestListener
  /** Adds sockets that are no game's. Gives the function that hangs up on them. */
  readonly attach?: (http: HttpServer, dataFolder?: string) => () => Promise<void>
  /** Takes the worlds that connect, in the switchboard's place. */
  readonly accept?: SocketOptions['accept']
}

/** What one server of several does in its switchboard's place, and besides. */
export interface Reception extends Pick<SocketOptions, 'accept' | 'pings'> {
  readonly probe: (game: string) => ProbeAnswer | Promise<ProbeAnswer>
  readonly takeRacket: (socket: Socket) => void
  /** Is waited for once the games have stopped. */
  readonly leave: () => Promise<void>
}

export interface Front {
  readonly port: number
  readonly racketPort: number | undefined
  /** Where journals are kept, if they are. */
  readonly dataFolder: string | undefined
  /** The games stop first, so that their last mail is written. */
  close(): Promise<void>
}

/** Opens the ports and claims the data folder. No world is answered before the caller's next step, to host the games. */
export async function openFront(options: FrontOptions): Promise<Front> {
  const { switchboard, limits, onReport } = options
  const { http, port, close: closeHttp } = await openHttpPort(options)
  try {
    const store = options.data && (await openFolderStore(options.data(port)))
    if (store !== undefined) setAsideUnreadable(store, { report: onReport })
    const {
      accept = options.accept,
      probe = (game: string) => switchboard.probe(game),
      takeRacket = (socket: Socket) => switchboard.takeRacket(socket),
      pings,
      leave,
    } = (await options.prepare?.(port, store?.folder)) ?? {}
    const racket = await openRacketPort(options, limits, takeRacket)

    http.on('request', answeringProbes(probe, options.pages(port, store?.folder)))
    const hangUp = attachSockets(http, {
      ...options,
      pings,
      accept: accept ?? ((hello, channel) => switchboard.accept(hello, channel)),
    })
    const detach = options.attach?.(http, store?.folder)
    if (accept === undefined) switchboard.handOverWebSockets(http)

    async function close(): Promise<void> {
      racket?.close()
      await switchboard.close()
      await leave?.()
      hangUp()
      await detach?.()
      store?.close()
      await closeHttp()
    }
    return { port, racketPort: racket?.port, dataFolder: store?.folder, close }
  } catch (error) {
    await closeHttp()
    throw error
  }
}
