// The Racket transport: a TCP port at which unmodified big-bang programs register, as worlds of the first game.
import { createServer, type Socket } from 'node:net'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Limits } from '../../room/limits.js'
import { listen } from '../http.js'

export interface RacketFlags {
  /** Where Racket worlds register. With none they cannot; 0 takes any free port. */
  readonly racketPort?: number
  readonly lan?: boolean
}

export interface RacketPort {
  readonly port: number
  /** Takes no more connections. */
  close(): void
}

export const NO_PASSWORD = "Racket's protocol has no password: whoever can reach the Racket port joins without one."

/** Listens for Racket worlds, if the flags ask for it. `take` gets each connection before anything is read from it. */
export async function openRacketPort(
  { racketPort, lan = false }: RacketFlags,
  limits: Limits,
  take: (socket: Socket) => void,
): Promise<RacketPort | undefined> {
  if (racketPort === undefined) return undefined
  const server = createServer({ allowHalfOpen: true, pauseOnConnect: true }, take)
  // Worlds are counted when they register. This leaves room for connections that have yet to.
  server.maxConnections = limits.connections * 2 + 64
  try {
    return { port: await listen(server, racketPort, lan), close: () => void server.close() }
  } catch (error) {
    if (!(error instanceof PlainError)) throw error
    throw new PlainError(`The Racket port cannot be opened. ${error.message}`, { cause: error })
  }
}
