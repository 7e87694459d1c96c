// Sends each world to its game's process.
import type { IncomingMessage, Server as HttpServer } from 'node:http'
import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { DEEPEST, findNonJson } from '../../core/protocol/message.js'
import { nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Channel, Hello } from '../../core/wire/frames.js'
import type { Terms } from '../../universe/room/admission.js'
import type { Usage } from '../../universe/room/host.js'
import type { Limits } from '../../universe/room/limits.js'
import { turnAway } from '../../universe/room/turn-away.js'
import type { ProbeAnswer } from '../../universe/server/probe.js'
import type { TextListener } from '../../universe/server/socket-channel.js'
import type { FoundRoom, Hosting } from '../site/hosting.js'
import type { Purpose } from './connections.js'
import type { Supervisor } from './supervisor.js'

/** No name or code is longer, and nobody can make the server compare more. */
const LONGEST_NAME = 2000

const NO_UNIVERSE = 'This server runs no universe.'
const LEFT_OUT = "This game could not be loaded, and is not being served. The server's terminal says why."

/** Games that have no process of their own. `find` takes a game's name, or the code of a room. */
export interface OtherGames<Game = { readonly tag: string }> {
  isEmpty(): boolean
  find(nameOrCode: string): Game | undefined
  accept(game: Game, hello: unknown, channel: Channel): TextListener
}

export class Switchboard implements Hosting {
  /** The games that students have published. */
  published: OtherGames | undefined
  private isClosed = false

  constructor(
    private readonly supervisors: readonly Supervisor[],
    /** The names of the games that could not be loaded. */
    private readonly leftOut: readonly string[],
    readonly limits: Limits,
    readonly password: string | undefined,
  ) {}

  /** Those that have a universe. The first is the one for a world that names none. */
  games(): readonly Supervisor[] {
    return this.supervisors.filter((supervisor) => supervisor.isHosting())
  }

  async findRooms(nameOrCode: string): Promise<readonly FoundRoom[]> {
    const found = (way: 'withCode' | 'find'): readonly FoundRoom[] =>
      this.games().flatMap(({ game, listings }) => {
        const room = listings[way](nameOrCode)
        return room === undefined ? [] : [{ game, code: room.header.code }]
      })
    const withCode = found('withCode')
    return withCode.length > 0 ? withCode : found('find')
  }

  async addBot(game: string, room: string): Promise<void> {
    const supervisor = this.named(game)
    if (supervisor === undefined) throw new PlainError('That room has ended.')
    await (await supervisor.calls()).addBot(room)
  }

  probe(game: string): ProbeAnswer {
    return {
      games: this.games().map(({ game }) => game),
      known: (this.named(game) ?? this.withCode(game) ?? this.published?.find(game)) !== undefined,
    }
  }

  /** Hands over each new WebSocket whose game is known from its address. socket.io must be attached already. */
  handOverWebSockets(http: HttpServer): void {
    const own = http.listeners('upgrade') as ((request: IncomingMessage, socket: Duplex, head: Buffer) => void)[]
    http.removeAllListeners('upgrade').on('upgrade', (request, socket, head) => {
      const { url = '', method, headers } = request
      const [path, search] = url.split('?')
      const query = new URLSearchParams(search)
      const supervisor = path === '/socket.io/' && !query.has('sid') ? this.hinted(query.get('game')) : undefined
      if (supervisor === undefined || supervisor.givenUp !== undefined)
        for (const keep of own) keep(request, socket, head)
      else this.handOver(supervisor, socket as Socket, { url, method, headers, head })
    })
  }

  takeRacket(socket: Socket): void {
    const [first] = this.games()
    if (first === undefined) socket.destroy()
    else this.handOver(first, socket, 'racket')
  }

  /** Relays a connection that has said its hello to the server itself. */
  accept(heard: unknown, channel: Channel, terms: Terms = {}): TextListener {
    // A hello that is nested thousands deep cannot be passed on.
    const hello = findNonJson(heard, DEEPEST) === undefined ? heard : null
    const { game, room, received } = (hello ?? {}) as Partial<Record<keyof Hello, unknown>>
    const [gameName, roomName] = [game, room].map((name) =>
      typeof name === 'string' ? name.slice(0, LONGEST_NAME) : undefined,
    )
    const wanted = gameName ?? roomName ?? ''
    const published = (this.named(wanted) ?? this.withCode(wanted)) ? undefined : this.published?.find(wanted)
    if (this.published !== undefined && published !== undefined) return this.published.accept(published, hello, channel)
    const isLeftOut = this.leftOut.some((name) => nameKey(name) === nameKey(gameName ?? ''))
    const supervisor = isLeftOut ? undefined : this.gameFor(gameName, roomName)

    let relayed: TextListener | undefined
    let isClosed = false
    const refuse = (reason: string): void =>
      // A world that was playing keeps trying, since its journal is still there for when the game is mended.
      void turnAway(
        channel,
        this.isClosed || (typeof received === 'number' && reason !== NO_UNIVERSE)
          ? undefined
          : { cause: 'refused', reason },
      )
    if (supervisor === undefined) refuse(isLeftOut ? LEFT_OUT : NO_UNIVERSE)
    supervisor?.withChild((child) => {
      if (child === undefined) refuse(supervisor.givenUp ?? NO_UNIVERSE)
      else if (!isClosed) relayed = child.connections.relay(hello, channel, this.usageBeside(supervisor), terms)
    })
    return {
      heardText: (frame) => relayed?.heardText(frame),
      closed() {
        isClosed = true
        relayed?.closed()
      },
    }
  }

  /** Tells each game which codes the others' rooms came back with. Those may be from a time with other games. */
  shareCodes(): void {
    const games = this.games()
    for (const game of games) {
      const codes = games.flatMap((other) =>
        other === game ? [] : other.listings.all().map(({ header }) => header.code),
      )
      if (codes.length > 0) game.reserve(codes)
    }
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all(this.supervisors.map((supervisor) => supervisor.close()))
  }

  private handOver(supervisor: Supervisor, socket: Socket, purpose: Purpose): void {
    socket.on('error', () => {})
    supervisor.withChild((child) => {
      if (child === undefined) socket.destroy()
      else child.connections.handOver(socket, purpose, this.usageBeside(supervisor))
    })
  }

  private hinted(game: string | null): Supervisor | undefined {
    if (game !== null) return this.named(game) ?? this.withCode(game)
    const games = this.games()
    const isOnly = games.length === 1 && this.leftOut.length === 0 && this.published?.isEmpty() !== false
    return isOnly ? games[0] : undefined
  }

  /** A hello that fits no game goes to the first, which words the refusal. */
  private gameFor(game: string | undefined, room: string | undefined): Supervisor | undefined {
    const [first] = this.games()
    const code = game ?? room
    if (code === undefined || (game === undefined && first?.listings.find(code))) return first
    const named = game === undefined ? undefined : this.named(game)
    return named ?? this.withCode(code) ?? this.games().find(({ listings }) => listings.hadCode(code)) ?? first
  }

  named(typed: string): Supervisor | undefined {
    const games = this.games()
    return games.find(({ game }) => game === typed) ?? games.find(({ game }) => nameKey(game) === nameKey(typed))
  }

  private withCode(code: string): Supervisor | undefined {
    return this.games().find(({ listings }) => listings.withCode(code) !== undefined)
  }

  private usageBeside(one: Supervisor): Usage {
    const others = this.supervisors.filter((each) => each !== one).map(({ listings }) => listings.usage)
    const total = (part: keyof Usage): number => others.reduce((sum, usage) => sum + usage[part], 0)
    return { worlds: total('worlds'), rooms: total('rooms') }
  }
}
