// Who is let in, and to which room.
import * as E from 'fp-ts/lib/Either.js'
import { decodeMessage } from '../../core/protocol/codec.js'
import type { Codec } from '../../core/protocol/codec-shape.js'
import { Hello, type Channel, WIRE_VERSION } from '../../core/wire/frames.js'
import { describeMismatch } from '../../core/protocol/mismatch.js'
import { nameKey, tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, listed, show } from '../../core/text/show.js'
import type { Host, RoomMember } from './host.js'
import type { Farewell } from './member.js'
import type { Room } from './room.js'
import { hashOf, sameSecret } from './secrets.js'

export interface Terms {
  /** False for a transport whose worlds cannot come back after a cut, so that a closed channel is a departure. */
  readonly resumable?: boolean
  /** True for a transport that needs no password: the server's own bots, or one that has no way to give it. */
  readonly trusted?: boolean
}

/** Shorter tokens could be guessed. */
const SHORTEST_TOKEN = 16

const refuse = (reason: string, cause: Farewell['cause'] = 'refused'): E.Either<Farewell, never> =>
  E.left({ cause, reason })

/** Answers a hello: the world's place in a room, with `channel` attached to it, or why there is none. */
export function admit(host: Host, heard: unknown, channel: Channel, terms: Terms): E.Either<Farewell, RoomMember> {
  const version = (heard as Partial<Hello> | null | undefined)?.version
  if (version !== WIRE_VERSION)
    return refuse(`This server speaks version ${WIRE_VERSION} of the wire protocol, not ${show(version)}.`)
  if (!Hello.is(heard)) {
    const unfit = decodeMessage(Hello as unknown as Codec, heard)
    return refuse(E.isLeft(unfit) ? describeMismatch('hello', unfit.left) : 'The hello is malformed.')
  }
  if (heard.token.length < SHORTEST_TOKEN) return refuse(`A token has at least ${SHORTEST_TOKEN} characters.`)

  const token = hashOf(heard.token)
  const joined = host.memberWith(token)
  if (joined !== undefined) return resume(joined, heard.received ?? 0, channel)
  if (heard.received !== null)
    return refuse('The server no longer knows this world: it was away too long, or its room is gone.', 'lost')

  if (host.password !== undefined && !terms.trusted && !sameSecret(heard.password ?? '', host.password)) {
    return refuse(
      heard.password ? 'That is not the class password.' : 'This server needs the class password.',
      'password',
    )
  }
  try {
    return E.right(join(host, heard, terms.resumable === false ? null : token, channel))
  } catch (error) {
    if (error instanceof PlainError) return refuse(error.message)
    throw error
  }
}

function resume({ room, member }: RoomMember, received: number, channel: Channel): E.Either<Farewell, RoomMember> {
  if (!member.canResume(received)) {
    const farewell: Farewell = member.farewell ?? {
      cause: 'lost',
      reason: 'The server and this world no longer agree on what was sent.',
    }
    // A hello can be overtaken by a later one of the same world, which must not suffer for it.
    if (member.channel === undefined) room.membership.expel(member)
    return E.left(farewell)
  }
  member.confirm(received)
  room.membership.attach(member, channel)
  return E.right({ room, member })
}

function join(host: Host, hello: Hello, token: string | null, channel: Channel): RoomMember {
  const name = checkedName('name', hello.name, host) ?? 'Guest'
  const secret = hello.secret ? hashOf(`${hello.secret} ${nameKey(name)}`) : null
  if (host.isFull())
    throw new PlainError(`This server is full: it allows ${counted(host.limits.connections, 'world')}.`)

  let room = chooseRoom(host, hello)
  // The same person's earlier tab gives way, unless it is still open. Its leaving may end the room.
  const earlier = room.roster.holderOf(secret)
  if (earlier !== undefined && (earlier.channel === undefined || earlier.farewell !== undefined)) {
    room.membership.expel(earlier)
    room = chooseRoom(host, hello)
  }
  const trouble = room.storeTrouble
  if (trouble !== undefined)
    throw new PlainError(`The server cannot write its journal (${trouble}), so nobody can join this room.`)

  const joined = { room, member: room.membership.join(name, token, secret, channel) }
  host.remember(joined)
  return joined
}

function chooseRoom(host: Host, hello: Hello): Room {
  const game = host.gameNamed(hello.game)
  const roomName = checkedName("room's name", hello.room ?? '', host)
  if (game !== undefined) {
    // With no game in the address, a code says which.
    const coded =
      hello.game === undefined &&
      roomName !== null &&
      !host.directory.find(game, roomName) &&
      host.directory.withCode(roomName)
    return coded || host.roomFor(game, roomName)
  }
  const coded = host.directory.withCode(hello.game ?? '')
  if (coded !== undefined) return coded
  const games = [...host.games.keys()]
  if (games.length === 0) throw new PlainError('This server runs no universe.')
  throw new PlainError(`This server has no game named ${show(hello.game, 40)}: it has ${listed(games, 'and')}.`)
}

/** A name as it will be shown, or null if it is blank. */
function checkedName(what: string, typed: string, { limits }: Host): string | null {
  const name = tidyName(typed.slice(0, 1000 + limits.nameLength * 4))
  if (Array.from(name).length > limits.nameLength) {
    throw new PlainError(
      `The ${what} ${show(name, 20)} is too long: this server allows ${limits.nameLength} characters.`,
    )
  }
  return name === '' ? null : name
}
