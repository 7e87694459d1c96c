// What the command line says about --racket-port.
import { RACKET_PORT } from '../../core/wire/address.js'
import { PlainError } from '../../core/text/plain-error.js'
import { printable } from '../../core/text/show.js'
import { NO_PASSWORD, type RacketFlags } from '../../universe/server/racket/port.js'
import { linksTo } from './links.js'

/** Refuses --racket-port on a server that will run no universe. */
export function checkRacketPort({ racketPort }: RacketFlags, hasUniverse: boolean): void {
  if (racketPort === undefined || hasUniverse) return
  throw new PlainError('--racket-port lets Racket worlds join a universe that runs here, but none does.')
}

/** The lines of a banner that say what a Racket world must write to join `game`; none without a Racket port. */
export function racketBanner(
  racketPort: number | undefined,
  { lan = false, password }: RacketFlags & { readonly password?: string },
  game: string | undefined,
): readonly string[] {
  if (racketPort === undefined) return []
  const machine = lan ? `"${new URL(linksTo(racketPort, lan)[0]).hostname}"` : 'LOCALHOST'
  const clauses = `(register ${machine})${racketPort === RACKET_PORT ? '' : ` (port ${racketPort})`}`
  return [
    `  Racket    port ${racketPort}: worlds join ${printable(game ?? '')} with ${clauses}`,
    ...(password === undefined ? [] : [`            ${NO_PASSWORD}`]),
  ]
}
