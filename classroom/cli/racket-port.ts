// What --racket-port adds to a server, and what is said about it.
import { RACKET_PORT } from '../../core/wire/address.js'
import { PlainError } from '../../core/text/plain-error.js'
import { printable } from '../../core/text/show.js'
import { openRacketPort } from '../../universe/server/racket/port.js'
import type { RunningServer } from '../../universe/server/server.js'
import { linksTo } from './links.js'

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

/** Refuses --racket-port on a server that will run no universe. */
export function checkRacketPort({ racketPort }: RacketFlags, hasUniverse: boolean): void {
  if (racketPort === undefined || hasUniverse) return
  throw new PlainError('--racket-port lets Racket worlds join a universe that runs here, but none does.')
}

/** The lines of a banner that say what a Racket world must write to join `game`; none without a Racket port. */
export function racketBanner(
  { host, racketPort }: ServerWithRacket,
  { lan = false }: RacketFlags,
  game = host.gameNamed(undefined),
): readonly string[] {
  if (racketPort === undefined) return []
  const machine = lan ? `"${new URL(linksTo(racketPort, lan)[0]).hostname}"` : 'LOCALHOST'
  const clauses = `(register ${machine})${racketPort === RACKET_PORT ? '' : ` (port ${racketPort})`}`
  return [
    `  Racket    port ${racketPort}: worlds join ${printable(game ?? '')} with ${clauses}`,
    ...(host.password === undefined ? [] : [`            ${NO_PASSWORD}`]),
  ]
}
