// Which server a world's hello is for. The host there decides the rest, as it does on a server that is alone.
import { tidyName } from '../../core/text/names.js'
import type { Hello } from '../../core/wire/frames.js'
import { secretIn } from '../../universe/room/admission.js'
import type { Vacancy } from '../../universe/room/matching.js'
import { hashOf } from '../../universe/room/secrets.js'
import { roomKey } from '../database/batch.js'
import { claim, followNewcomers, leadNewcomers } from '../database/claims.js'
import type { Sql } from '../database/database.js'
import {
  endedWithCode,
  isUnnamedRoomMoving,
  type RoomRow,
  roomsCalled,
  roomsThatMayWait,
  roomWithCode,
  roomWithToken,
} from '../database/directory.js'
import type { Supervisor } from '../process/supervisor.js'
import type { Switchboard } from '../process/switchboard.js'
import type { Cluster } from './cluster.js'
import { ifPrompt, offer, type Service, ServerLost } from './service.js'

/** With no server, the hello must wait, since its room is between two. It may have been put more exactly. */
export interface Place {
  readonly server: string | null
  readonly hello: Hello
}

/** What placing needs from the server that it is on. */
export interface Here {
  readonly switchboard: Switchboard
  /** Hears that a world is waiting for a room that has no server. */
  want(room: RoomRow): void
}

type Questions = {
  meaningOf(game: string, code: string): Promise<string | null>
  keepsPlace(game: string, secret: string, lastRoom: string): Promise<boolean>
  vacancy(game: string): Promise<Vacancy | undefined>
}

export class Placing {
  private readonly sql: Sql
  private readonly hosts: Service<Questions>

  constructor(
    private readonly cluster: Cluster,
    private readonly here: Here,
  ) {
    this.sql = cluster.database
    const callsOf = (game: string): ReturnType<Supervisor['calls']> =>
      here.switchboard.named(game)?.calls() ?? Promise.reject(new ServerLost())
    this.hosts = offer<Questions>(cluster.peers, 'placing', {
      meaningOf: async (game, code) => (await callsOf(game)).meaningOf(code),
      keepsPlace: async (game, secret, lastRoom) => (await callsOf(game)).keepsPlace(secret, lastRoom),
      vacancy: async (game) => (await callsOf(game)).vacancy(),
    })
  }

  /**
   * A hello that can only be refused stays here. A newcomer who `isPatient` waits until every room that might be open
   * has been heard from. It rejects if the database, or a server that must be asked, is away.
   */
  async find(hello: Hello, isAllowed: boolean, isPatient: boolean): Promise<Place> {
    const { sql } = this
    const { switchboard } = this.here
    const here = { server: this.cluster.held().id, hello }
    // A server that is still starting does not yet know its own games.
    if (!this.cluster.servers.some(({ id }) => id === here.server)) return { server: null, hello }
    const wanted = hello.game ?? hello.room ?? ''
    const tag = switchboard.named(wanted) ? undefined : switchboard.published?.find(wanted)?.tag
    if (tag !== undefined) return { server: await claim(sql, 'published', tag, here.server), hello }

    const own = await roomWithToken(sql, hashOf(hello.token))
    const isBack = hello.received !== null
    if (own !== undefined) return this.placeOf(own, isBack ? { ...hello, game: own.game, room: own.code } : hello)
    if (isBack || !isAllowed) return here

    const game = (hello.game === undefined ? switchboard.games()[0] : switchboard.named(hello.game))?.game
    if (game === undefined) {
      const room = await roomWithCode(sql, wanted)
      return room === undefined ? here : this.placeOf(room, hello)
    }
    return tidyName(hello.room ?? '') === '' ? this.matched(game, hello, isPatient) : this.named(game, hello, isPatient)
  }

  /** A room of a game that no server has is not waited for. */
  private placeOf(room: RoomRow, hello: Hello): Place {
    const { cluster, here } = this
    if (room.server !== null) return { server: room.server, hello }
    here.want(room)
    const isServed = cluster.hostsOf(room.game).length > 0
    return { server: isServed || here.switchboard.named(room.game) ? null : cluster.held().id, hello }
  }

  private async named(game: string, hello: Hello, isPatient: boolean, mayBeOldCode = true): Promise<Place> {
    const { sql } = this
    const typed = hello.room ?? ''
    const rooms = await roomsCalled(sql, typed)
    const ofGame = rooms.filter((each) => each.game === game)
    const others = hello.game === undefined ? rooms.filter(({ isByName }) => !isByName) : []
    const room = ofGame.find(({ isByName }) => isByName) ?? ofGame[0] ?? others[0]
    if (room?.server === null) return this.placeOf(room, hello)

    const meaning =
      room === undefined && mayBeOldCode
        ? await this.meaningOf(await endedWithCode(sql, typed), hello, game)
        : undefined
    if (meaning?.room === null) return this.matched(meaning.game, { ...hello, game: meaning.game, room: '' }, isPatient)
    if (meaning !== undefined) return this.named(meaning.game, { ...hello, ...meaning } as Hello, isPatient, false)
    // The room may not be stored yet, or may end before the hello gets there. Either way, only one server opens it.
    const server = await claim(sql, 'name', `${game} ${roomKey(typed)}`, room?.server ?? this.cluster.held().id)
    return { server: room?.server ?? server, hello }
  }

  /** A code outlives its room, and that room's server knows what it stands for: a name, or null for any room. */
  private async meaningOf(
    ended: RoomRow | undefined,
    hello: Hello,
    game: string,
  ): Promise<{ readonly game: string; readonly room: string | null } | undefined> {
    if (!ended?.server || (hello.game !== undefined && ended.game !== game)) return undefined
    return { game: ended.game, room: await this.hosts.at(ended.server).meaningOf(ended.game, ended.code) }
  }

  private async matched(game: string, hello: Hello, isPatient: boolean): Promise<Place> {
    const { sql } = this
    const { lastRoom = '' } = hello
    const secret = hello.elsewhere ? null : secretIn(hello)
    for (const room of secret === null ? [] : await roomsThatMayWait(sql, game, secret, lastRoom))
      if (room.server === null || (await this.hosts.at(room.server).keepsPlace(game, secret ?? '', lastRoom)))
        return this.placeOf(room, hello)

    const server = await followNewcomers(sql, game)
    if (server !== undefined) return { server, hello }
    const chosen = await this.withVacancy(game, isPatient)
    return { server: chosen && (await leadNewcomers(sql, game, chosen)), hello }
  }

  /** The server where somebody has been waiting longest for company; or else this one. */
  private async withVacancy(game: string, isPatient: boolean): Promise<string | null> {
    const { cluster } = this
    const ask = async (id: string) => ({ id, vacancy: await this.hosts.at(id).vacancy(game) })
    const answers = await Promise.all(cluster.hostsOf(game).map((id) => ifPrompt(ask(id))))
    if (isPatient && (answers.includes(undefined) || (await isUnnamedRoomMoving(this.sql, game)))) return null

    const heard = answers.filter((each) => each !== undefined)
    const [best] = heard
      .flatMap(({ id, vacancy }) => (vacancy === undefined ? [] : { id, ...vacancy }))
      .toSorted((one, other) => Number(one.isDeserted) - Number(other.isDeserted) || one.since - other.since)
    const me = cluster.held().id
    return (best ?? heard.find(({ id }) => id === me) ?? heard[0])?.id ?? me
  }
}
