// The Racket transport: a TCP port at which unmodified big-bang programs register, as worlds of the first game.
import { createServer } from 'node:net'
import type { Wire } from '../../../core/racket/wire.js'
import type { Host } from '../../room/host.js'
import { listen, type RunningServer } from '../server.js'
import { Guest } from './guest.js'
import { PlainError } from '../../../core/text/plain-error.js'

export interface RacketPort {
  readonly port: number
  /** Gives the last mail a moment to go out, and then cuts whatever is still open. */
  close(): Promise<void>
}

const CLOSING_SECONDS = 0.3

/** Listens for Racket worlds, on this machine alone unless `lan`. Port 0 takes any that is free. */
export async function openRacketPort(host: Host, port: number, lan: boolean): Promise<RacketPort> {
  const wires = new Set<Wire>()
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const { wire } = new Guest(host, socket)
    wires.add(wire)
    void wire.closed.then(() => wires.delete(wire))
  })
  // Worlds are counted when they register. This leaves room for connections that have yet to.
  server.maxConnections = host.limits.connections * 2 + 64

  function close(): Promise<void> {
    for (const wire of wires) wire.hangUp(CLOSING_SECONDS)
    const cutOff = setTimeout(() => wires.forEach((wire) => wire.cut()), CLOSING_SECONDS * 1000)
    return new Promise((resolve) => server.close(() => resolve(clearTimeout(cutOff))))
  }
  return { port: await listen(server, port, lan), close }
}

export interface RacketFlags {
  /** Where Racket worlds register. With none they cannot; 0 takes any free port. */
  readonly racketPort?: number
  readonly lan?: boolean
}

export interface ServerWithRacket extends RunningServer {
  readonly racketPort: number | undefined
}

export const NO_PASSWORD = "Racket's protocol has no password: whoever can reach the Racket port joins without one."

/** The server with its Racket port open, if the flags ask for one. If that fails, the server is closed. */
export async function withRacketPort(server: RunningServer, flags: RacketFlags): Promise<ServerWithRacket> {
  if (flags.racketPort === undefined) return { ...server, racketPort: undefined }
  try {
    const racket = await openRacketPort(server.host, flags.racketPort, flags.lan ?? false)
    // The rooms close first, so that their last mail is written.
    const close = async (): Promise<void> => {
      await Promise.all([server.close(), racket.close()])
    }
    return { ...server, racketPort: racket.port, close }
  } catch (error) {
    await server.close()
    if (!(error instanceof PlainError)) throw error
    throw new PlainError(`The Racket port cannot be opened. ${error.message}`, { cause: error })
  }
}
