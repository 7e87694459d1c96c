import { parseAddress, pathTo } from '../../core/wire/address.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed, printable, show } from '../../core/text/show.js'
import { PROBE_PATH, ProbeAnswer } from '../../universe/server/probe.js'

/**
 * Makes sure that a universe is at an address, so that a mistake is told at once. Gives the address in full: if it
 * names no game, and the server has one called `ownGame`, that is the one.
 */
export async function checkAddress(typed: string, ownGame: string): Promise<string> {
  const address = parseAddress(typed)
  // A Racket universe freezes when something connects and does not register, so it is never probed.
  if (address.kind === 'racket') return typed.trim()

  const { origin, game, room } = address
  const url = `${origin}${PROBE_PATH}?game=${encodeURIComponent(game ?? ownGame)}`
  const response = await fetch(url, { signal: AbortSignal.timeout(5000) }).catch(() => {
    throw new PlainError(
      `No universe answered at ${origin}: check the address, and that its server is running with --lan if it is on another machine.`,
    )
  })
  const answer: unknown = await response.json().catch(() => undefined)
  if (!ProbeAnswer.is(answer))
    throw new PlainError(`Something answered at ${origin}, but it is not a teachpack server.`)
  if (answer.games.length === 0) throw new PlainError(`The server at ${origin} runs no universe.`)
  if (answer.known) return origin + pathTo(game ?? ownGame, room)
  if (game === undefined) {
    console.error(`The address names no game, so this joins the server's first: ${printable(answer.games[0] ?? '')}.`)
    return origin
  }
  throw new PlainError(
    `The server at ${origin} has no game named ${show(game)}: it has ${listed(answer.games, 'and')}.`,
  )
}
