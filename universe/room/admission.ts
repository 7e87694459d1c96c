// Who is let in, and to which room.
import * as E from 'fp-ts/lib/Either.js'
import { decodeMessage } from '../../core/protocol/codec.js'
import type { Codec } from '../../core/protocol/codec-shape.js'
import { Hello, type Channel, WIRE_VERSION } from '../../core/wire/frames.js'
import { describeMismatch } from '../../core/protocol/mismatch.js'
import { nameKey, tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, listed, show } from '../../core/text/show.js'
import type { ListedRoom } from './directory.js'
import type { Host, RoomMember } from './host.js'
import { OverLimit } from './limits.js'
import { openRoom, roomThatWaits, seeOffTheGone } from './matching.js'
import type { Arrival, Farewell } from './member.js'
import { Room } from './room.js'
import { hashOf, sameSecret } from './secrets.js'
import type { StoredRoom } from './stored-room.js'
import type { Wait } from './waiters.js'

export interface Terms {
  /** False for a transport whose worlds cannot come back after a cut, so that a closed channel is a departure. */
  readonly resumable?: boolean
  /** True for a transport that needs no password: the server's own bots, or one that has no way to give it. */
  readonly trusted?: boolean
}

/** A hello that is to be answered again when its wait is over, unless `room` has a farewell by then. */
export interface Later extends Wait {
  readonly room?: StoredRoom
}

/** Shorter tokens could be guessed. */
const SHORTEST_TOKEN = 16

const GUEST = 'Guest'
const COMING_BACK = 'The room is being brought back from its journal.'
const STALE =
  'The game has been changed, so this room waits for the instructor, who can let it go on or start it afresh.'

const refuse = (reason: string, cause: Farewell['cause'] = 'refused'): E.Either<Farewell, never> =>
  E.left({ cause, reason })

/** Answers a hello: the world's place in a room, with `channel` attached to it; what it must wait for; or why not. */
export function admit(
  host: Host,
  heard: unknown,
  channel: Channel,
  terms: Terms,
): E.Either<Farewell, RoomMember | Later> {
  const version = (heard as Partial<Hello> | null | undefined)?.version
  if (version !== WIRE_VERSION)
    return refuse(`This server speaks version ${WIRE_VERSION} of the wire protocol, not ${show(version)}.`)
  if (!Hello.is(heard)) {
    const unfit = decodeMessage(Hello as unknown as Codec, heard)
    return refuse(E.isLeft(unfit) ? describeMismatch('hello', unfit.left) : 'The hello is malformed.')
  }
  if (heard.token.length < SHORTEST_TOKEN) return refuse(`A token has at least ${SHORTEST_TOKEN} characters.`)

  const arrival = {
    channel,
    takesStatus: heard.status === true,
    takesDoor: heard.page === true,
    takesDifferences: heard.differences === true,
  }
  const token = hashOf(heard.token)
  const joined = host.memberWith(token)
  if (joined !== undefined) return resume(joined, heard.received ?? 0, arrival)
  if (heard.received !== null) return lookFor(host, heard, token)

  if (host.password !== undefined && !terms.trusted && !sameSecret(heard.password ?? '', host.password)) {
    return refuse(
      heard.password ? 'That is not the class password.' : 'This server needs the class password.',
      'password',
    )
  }
  try {
    return E.right(join(host, heard, terms.resumable === false ? null : token, arrival))
  } catch (error) {
    if (error instanceof OverLimit) reportTurnedAway(host, heard, error)
    if (error instanceof PlainError) return refuse(error.message)
    throw error
  }
}

function reportTurnedAway(host: Host, { name }: Hello, { limit, message }: OverLimit): void {
  const tidy = tidyName(clipped(name, host))
  const text = `${message}\n${tidy === '' ? 'A world' : `The world ${show(tidy, 40)}`} was turned away.`
  host.report({ type: 'refused', game: host.game, limit, text })
}

function resume({ room, member }: RoomMember, received: number, arrival: Arrival): E.Either<Farewell, RoomMember> {
  if (!member.canResume(received) || (member.takesDifferences && !arrival.takesDifferences)) {
    const farewell: Farewell = member.farewell ?? {
      cause: 'lost',
      reason: 'The server and this world no longer agree on what was sent.',
    }
    // A hello can be overtaken by a later one of the same world, which must not suffer for it.
    if (member.channel === undefined) room.membership.expel(member)
    return E.left(farewell)
  }
  member.resume(received)
  room.membership.attach(member, arrival)
  return E.right({ room, member })
}

/** For a world that has been here, but is in no room in memory. It may be in one that is still on its way. */
function lookFor(host: Host, hello: Hello, token: string): E.Either<Farewell, Later> {
  const { stale, replays } = host.storedRooms
  const named = roomNamed(host, hello)
  // A stale room knows only the worlds in its last snapshot, which may be behind.
  const room = [...stale].find((each) => each === named || each.staleness?.tokens.has(token))
  if (room !== undefined) return E.right({ room, reason: STALE, isOver: () => room.phase !== 'stale' })

  if (named !== undefined && !(named instanceof Room) && named.phase === 'replaying') return E.right(wake(host, named))
  // A hello need not say which room with no name its world was put in.
  const isOver = (): boolean => host.memberWith(token) !== undefined || replays.unnamed.all.size === 0
  if (named === undefined && !isOver()) return E.right({ reason: COMING_BACK, isOver })

  const reason = 'The server no longer knows this world: it was away too long, or its room is gone.'
  if (named instanceof Room || named?.phase === 'sleeping')
    reportTurnedAway(host, hello, new OverLimit('graceSeconds', reason))
  return refuse(reason, 'lost')
}

/** What a journal knows a browser and a name by. */
export const secretIn = ({ secret, name }: Hello): string | null =>
  secret ? hashOf(`${secret} ${nameKey(tidyName(name) || GUEST)}`) : null

function join(host: Host, hello: Hello, token: string | null, arrival: Arrival): RoomMember | Later {
  const name = checkedName('name', hello.name, host) ?? GUEST
  const secret = secretIn({ ...hello, name })
  if (host.isFull())
    throw new OverLimit('connections', `This server is full: it allows ${counted(host.limits.connections, 'world')}.`)

  let room = chooseRoom(host, hello, secret)
  // The same person's earlier tab gives way, unless it is still open. Its leaving may end the room.
  const earlier = room instanceof Room ? room.roster.holderOf(secret) : undefined
  if (room instanceof Room && earlier?.isGone() === true) {
    room.membership.expel(earlier)
    room = chooseRoom(host, hello, secret)
  }
  if (!(room instanceof Room)) return room
  const { hold } = room
  if (hold.storeTrouble !== undefined)
    throw new PlainError(`The server cannot write its journal (${hold.storeTrouble}), so nobody can join this room.`)
  if (hold.full !== undefined) throw new OverLimit('journalBytes', hold.full)
  if (hold.pause?.reason !== undefined) throw new PlainError(hold.pause.reason)

  const isInvited = hello.page === true && room === roomNamed(host, hello) && room.roster.worldOf(secret) === undefined
  room.wasShared ||= isInvited && room.roster.joins > 0
  const joined = { room, member: room.membership.join(name, token, secret, arrival) }
  host.remember(joined)
  return joined
}

/** The room for a newcomer. It is made if need be. */
function chooseRoom(host: Host, hello: Hello, secret: string | null): Room | Later {
  const name = checkedName("room's name", roomNameIn(host, hello), host)
  const isFree = name === null && !hello.elsewhere && host.answersTo(hello.game)
  const room = roomNamed(host, hello) ?? (isFree ? roomThatWaits(host, secret, hello.lastRoom) : undefined)
  if (room instanceof Room)
    return seeOffTheGone(host, room, secret) ?? (room.hasEnded ? chooseRoom(host, hello, secret) : room)
  if (room?.phase === 'stale') throw new PlainError(STALE)
  if (room?.phase === 'sleeping') host.checkRoomForRoom()
  if (room !== undefined) return wake(host, room)
  if (!host.answersTo(hello.game)) {
    const games = listed(host.neighbours.games, 'and')
    throw new PlainError(`This server has no game named ${show(hello.game, 40)}: it has ${games}.`)
  }
  if (name !== null) return host.create(name)

  // Just after a restart, somebody may be waiting for a second player in a room that is about to be back.
  const isOver = (): boolean => host.storedRooms.replays.unnamed.untried.size === 0
  return isOver() ? openRoom(host, secret) : { reason: COMING_BACK, isOver }
}

/** The room that a hello names, if it is there. In the place of a game, an address may have a room's code. */
function roomNamed(host: Host, hello: Hello): ListedRoom | undefined {
  if (!host.answersTo(hello.game)) return host.directory.withCode(hello.game ?? '')
  return host.directory.find(roomNameIn(host, hello))
}

const roomNameIn = (host: Host, { room = '' }: Hello): string => host.directory.meaningOf(clipped(room, host)) ?? ''

function wake(host: Host, room: StoredRoom): Later {
  host.storedRooms.wake(room)
  return { room, reason: COMING_BACK, isOver: () => room.phase !== 'replaying' }
}

/** No more of a name than is needed to tell that it is too long. */
const clipped = (typed: string, { limits }: Host): string => typed.slice(0, 1000 + limits.nameLength * 4)

/** A name as it will be shown, or null if it is blank. */
function checkedName(what: string, typed: string, host: Host): string | null {
  const { nameLength } = host.limits
  const name = tidyName(clipped(typed, host))
  if (Array.from(name).length > nameLength)
    throw new OverLimit(
      'nameLength',
      `The ${what} ${show(name, 20)} is too long: this server allows ${nameLength} characters.`,
    )
  return name === '' ? null : name
}
