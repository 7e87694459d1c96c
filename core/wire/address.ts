import { PlainError } from '../text/plain-error.js'
import { show } from '../text/show.js'

export const DEFAULT_PORT = 4242
export const RACKET_PORT = 4567

/** Where a universe is: one of ours, with the game and room that the link named, or one of Racket's. */
export type Address =
  | { readonly kind: 'teachpack'; readonly origin: string; readonly game?: string; readonly room?: string }
  | { readonly kind: 'racket'; readonly host: string; readonly port: number }

const SCHEMES: Readonly<Record<string, string>> = {
  http: 'http',
  ws: 'http',
  https: 'https',
  wss: 'https',
  racket: 'racket',
}

/**
 * Reads an address as people type it: 'http://10.0.0.5:4242/war/table-3', '10.0.0.5:4242', 'localhost/war',
 * 'racket://10.0.0.5'. With no scheme and no port, the port is ours.
 */
export function parseAddress(typed: string): Address {
  const refuse = (): never => {
    throw new PlainError(`${show(typed)} is not an address: expected one like http://192.168.1.20:${DEFAULT_PORT}/war.`)
  }
  if (typeof typed !== 'string') refuse()
  const [, written, rest = ''] = /^(?:([a-z]+):\/\/)?(.*)$/is.exec(typed.trim()) ?? []
  const scheme = SCHEMES[(written ?? 'http').toLowerCase()] ?? refuse()
  const place = rest.replace(/^:?(\d+)(?=\/|$)/, 'localhost:$1')
  if (/^\/|^https?[:/]/i.test(place)) refuse()

  try {
    const url = new URL(`${scheme === 'racket' ? 'http' : scheme}://${place}`)
    const port = /^[^/?#]*:(\d+)(?:[/?#]|$)/.exec(place)?.[1]
    if (scheme === 'racket')
      return { kind: 'racket', host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(port ?? RACKET_PORT) }
    if (written === undefined && port === undefined) url.port = String(DEFAULT_PORT)
    const [game, room, ...more] = url.pathname
      .split('/')
      .filter((part) => part !== '')
      .map(decodeURIComponent)
    return more.length > 0 ? refuse() : { kind: 'teachpack', origin: url.origin, game, room }
  } catch {
    return refuse()
  }
}

/** The path of a game's page, or of one of its rooms. */
export const pathTo = (game: string, room?: string): string =>
  `/${encodeURIComponent(game)}${room === undefined ? '' : `/${encodeURIComponent(room)}`}`
