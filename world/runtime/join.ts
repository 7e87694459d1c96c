// Which universe a world joins, and as whom. Both `mount` and `connect` take these options.
import { parseAddress } from '../../core/wire/address.js'
import type { Dial } from '../../core/wire/frames.js'
import { A_STRING, type Rule, rule } from '../../core/program/options.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { isSeed, type Seed } from '../../core/program/seed.js'
import { dialSocket } from './net/socket.js'
import type { UplinkOptions } from './net/uplink.js'
import type { World } from '../program.js'

/** Where and as whom a world joins. Each takes the place of the world's own clause. With no address it runs alone. */
export interface JoinOptions {
  readonly register?: string
  readonly name?: string
  readonly room?: string
  /** The class password, if the server has one. */
  readonly password?: string
  /** Any long random text. A world that joins a room again with the same secret and name is the same IWorld. */
  readonly secret?: string
  /** By default, one that nobody can guess. */
  readonly seed?: Seed
}

export const JOIN_RULES = {
  register: A_STRING,
  name: A_STRING,
  room: A_STRING,
  password: A_STRING,
  secret: A_STRING,
  seed: rule('a seed, made with makeSeed', isSeed),
} satisfies Record<keyof JoinOptions, Rule>

/** Every server takes a hello of this many bytes. At one that is far longer it hangs up, and cannot say why. */
const LONGEST_HELLO = 60_000

const PART_NAMES = { name: 'name', game: "game's name", room: "room's name", password: 'password', secret: 'secret' }

function sendable(hello: Pick<UplinkOptions['hello'], keyof typeof PART_NAMES>): UplinkOptions['hello'] {
  if (new TextEncoder().encode(JSON.stringify(hello)).length <= LONGEST_HELLO) return hello
  const parts = Object.keys(hello) as (keyof typeof hello)[]
  const [longest = 'name'] = parts.toSorted((a, b) => (hello[b]?.length ?? 0) - (hello[a]?.length ?? 0))
  const text = hello[longest] ?? ''
  const shown = longest === 'password' || longest === 'secret' ? '' : ` ${show(text, 20)}`
  throw new PlainError(`The ${PART_NAMES[longest]}${shown} is too long: it has ${Array.from(text).length} characters.`)
}

/** Which universe to join, and as whom; undefined for a world that runs alone. */
export function targetOf<S, In, Out>(
  { clauses }: World<S, In, Out>,
  options: JoinOptions & { readonly dial?: Dial },
): Pick<UplinkOptions, 'dial' | 'where' | 'hello'> | undefined {
  const register = options.register ?? clauses.register
  if (register === undefined) return undefined
  const address = parseAddress(register)
  const { password, secret } = options
  const name = options.name ?? clauses.name ?? ''

  if (address.kind === 'teachpack') {
    const hello = { name, game: address.game, room: options.room ?? address.room ?? clauses.room, password, secret }
    return { dial: options.dial ?? dialSocket(address.origin), where: address.origin, hello: sendable(hello) }
  }
  if (options.dial !== undefined) return { dial: options.dial, where: register.trim(), hello: sendable({ name }) }
  throw new PlainError(
    `A page cannot reach ${register.trim()} by itself: start it with teachpack run --register ${register.trim()}.`,
  )
}
