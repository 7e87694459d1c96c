// Takes any world's connection, and relays it to the server that has its room.
import { setTimeout as pause } from 'node:timers/promises'
import { DEEPEST, findNonJson } from '../../core/protocol/message.js'
import { PlainError } from '../../core/text/plain-error.js'
import { type Channel, frameText, Hello, WIRE_VERSION } from '../../core/wire/frames.js'
import type { Terms } from '../../universe/room/admission.js'
import type { Limits } from '../../universe/room/limits.js'
import { sameSecret } from '../../universe/room/secrets.js'
import type { ProbeAnswer } from '../../universe/server/probe.js'
import type { TextListener } from '../../universe/server/socket-channel.js'
import { roomsCalled, roomWithCode } from '../database/directory.js'
import type { Switchboard } from '../process/switchboard.js'
import type { FoundRoom, Hosting } from '../site/hosting.js'
import type { Cluster } from './cluster.js'
import { gated } from './gate.js'
import type { End } from './link.js'
import { type Here, Placing } from './placing.js'
import { offer, ServerLost, type Service } from './service.js'

/** Milliseconds: between two looks for a room; until a world is told that it waits; and until a newcomer takes any room. */
const TIME = { retry: 200, notice: 1000, patience: 12_000 }

const MOVING = 'The room is moving to another server.'

/** A hello travels as JSON, since a world may put anything in it. */
type Request = readonly [hello: string, terms: Terms]

export class Router implements Hosting {
  readonly limits: Limits
  readonly password: string | undefined
  private readonly switchboard: Switchboard
  private readonly placing: Placing
  private readonly bots: Service<Pick<Hosting, 'addBot'>>
  /** The channels to this server's own rooms, each with the game that its hello named. */
  private readonly channels = new Map<Channel, string | undefined>()

  constructor(
    private readonly cluster: Cluster,
    here: Here,
  ) {
    const switchboard = (this.switchboard = here.switchboard)
    this.limits = switchboard.limits
    this.password = switchboard.password
    this.placing = new Placing(cluster, here)
    this.bots = offer(cluster.peers, 'bots', { addBot: (game: string, room: string) => switchboard.addBot(game, room) })
    cluster.peers.take<Request>('world', (request, world) => this.take(request, world))
    cluster.watchers.lost.add(() => this.hangUp())
  }

  readonly accept = (hello: unknown, channel: Channel, terms: Terms = {}): TextListener => {
    const isHello = findNonJson(hello, DEEPEST) === undefined && Hello.is(hello) && hello.version === WIRE_VERSION
    if (!isHello) return this.switchboard.accept(hello, channel)
    const world: End<string, boolean> = {
      send: (frame) => channel.write(frame),
      close: (discard) => channel.close(discard),
    }
    let room: End<string> | undefined
    let isClosed = false
    void (async () => {
      const { password } = this
      const isAllowed = password === undefined || terms.trusted === true || sameSecret(hello.password ?? '', password)
      const began = performance.now()
      let shown: string | undefined
      for (; !isClosed; await pause(TIME.retry)) {
        const waited = performance.now() - began
        const why = this.cluster.trouble === undefined ? MOVING : `The game waits, because ${this.cluster.trouble}.`
        if (hello.status && waited >= TIME.notice && shown !== why) channel.write(frameText(['status', (shown = why)]))
        const place = await this.placing.find(hello, isAllowed, waited < TIME.patience).catch(() => undefined)
        const open = place?.server && !isClosed ? this.cluster.peers.at(place.server) : undefined
        if (open) return void (room = open('world', [JSON.stringify(place?.hello), terms] satisfies Request, world))
      }
    })()
    return {
      heardText: (frame) => room?.send(frame),
      closed() {
        isClosed = true
        room?.close()
      },
    }
  }

  async findRooms(nameOrCode: string): Promise<readonly FoundRoom[]> {
    const rooms = await roomsCalled(this.cluster.database.patient, nameOrCode)
    const withCode = rooms.filter(({ isByName }) => !isByName)
    return (withCode.length > 0 ? withCode : rooms)
      .filter(({ game }, at, all) => all.findIndex((each) => each.game === game) === at)
      .map(({ game, code }) => ({ game, code: code.toUpperCase() }))
  }

  async addBot(game: string, nameOrCode: string): Promise<void> {
    const room = (await roomsCalled(this.cluster.database.patient, nameOrCode)).find((each) => each.game === game)
    if (room === undefined) throw new PlainError('That room has ended.')
    if (room.server === null) throw new ServerLost()
    await this.bots.at(room.server).addBot(game, nameOrCode)
  }

  async probe(game: string): Promise<ProbeAnswer> {
    const answer = this.switchboard.probe(game)
    if (answer.known) return answer
    const room = await roomWithCode(this.cluster.database.patient, game).catch(() => undefined)
    return { ...answer, known: room !== undefined }
  }

  /** Has the worlds of this server's rooms dial again: all of them, or those of one game. */
  hangUp(game?: string): void {
    for (const [channel, named] of this.channels) if (named === (game ?? named)) channel.close(true)
  }

  private take([hello, terms]: Request, world: End<string, boolean>): End<string> {
    const channel: Channel = { write: (frame) => world.send(frame), close: (discard) => world.close(discard) }
    const heard = JSON.parse(hello) as Hello
    this.channels.set(channel, heard.game)
    const listener = this.switchboard.accept(heard, gated(channel, this.cluster.tenure.commits), terms)
    return {
      send: (frame) => listener.heardText(frame),
      close: () => (this.channels.delete(channel) ? listener.closed() : undefined),
    }
  }
}
