// A thread of published games. The server starts it, and ends it if it stops answering.
import { constants, getPriority, setPriority } from 'node:os'
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { parseJson } from '../../../core/protocol/message.js'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Listener } from '../../../core/wire/frames.js'
import { acceptChannel } from '../../../universe/room/accept.js'
import { writeNow } from '../../../universe/room/rounds.js'
import { connectCalls } from '../../process/calls.js'
import { cover } from '../engine/deadline.js'
import { Engine } from '../engine/engine.js'
import { loadGame, tryOut } from '../engine/load-game.js'
import { QUICK_DEADLINE } from '../engine/machine.js'
import { type LaneCalls, type LaneSettings, pipeOf, type ServerCalls } from './calls.js'
import { OpenGame } from './open-game.js'
import { Scheduler } from './scheduler.js'

interface Connection {
  readonly game: OpenGame
  listener?: Listener
  /** How many characters of its frames wait for a turn. */
  waiting: number
}

/** A connection is cut when more than this waits. Its world sends it again. */
const MOST_WAITING = 2_000_000
/** What a frame counts for, however short it is. */
const LEAST_FRAME = 200

/** The slow lane gets less of a busy machine. With much less, its steps would run out of time for no fault of theirs. */
const NICER = 4

const settings = workerData as LaneSettings
// Elsewhere this would lower the whole process.
if (!settings.isQuick && process.platform === 'linux')
  setPriority(Math.min(getPriority() + NICER, constants.priority.PRIORITY_LOW))
const engine = new Engine(settings.scripts)
const scheduler = new Scheduler(settings.isQuick ? (round) => cover(QUICK_DEADLINE, round) : undefined)
const games = new Map<string, OpenGame>()
const connections = new Map<number, Connection>()

const server = connectCalls<ServerCalls, LaneCalls>(pipeOf(parentPort as MessagePort), {
  tryOut: async (code) => tryOut(await loadGame(engine, code, { ...settings, print() {}, onEnd() {} })),
  async open(plan) {
    const { name } = plan
    const game: OpenGame = new OpenGame(plan, {
      settings,
      engine,
      scheduler,
      changed: (change) => void server.changed.asEvent(name, change),
      tell: (news) => void server.news.asEvent(name, news),
      leave(stopped) {
        if (games.get(name) === game) void server.left.asEvent(name, stopped)
        forget(name, game)
      },
    })
    games.set(name, game)
    await game.load().catch((error: unknown) => {
      forget(name, game)
      throw error
    })
  },
  close(name, farewell) {
    const game = games.get(name)
    game?.close(farewell)
    writeNow()
    forget(name, game)
  },
  hello(name, number, hello, others) {
    const game = games.get(name)
    const host = game?.isCut === false ? game.host : undefined
    if (game === undefined || host === undefined) return hangUp(number)
    const connection: Connection = { game, waiting: 0 }
    connections.set(number, connection)
    game.others = others
    function write(frame: string): void {
      if (connection.game.isCut) return
      connection.game.sent(frame.length)
      void server.write.asEvent(number, frame)
    }
    const close = (discard?: boolean): void => hangUp(number, discard)
    game.inTurn(() => (connection.listener = acceptChannel(host, hello, { write, close })))
  },
  frame(number, text) {
    const connection = connections.get(number)
    if (connection === undefined) return
    if (connection.waiting > MOST_WAITING) return hangUp(number, true)
    const size = Math.max(text.length, LEAST_FRAME)
    connection.waiting += size
    connection.game.inTurn(() => {
      connection.waiting -= size
      const frame = parseJson(text)
      if (frame === undefined) hangUp(number, true)
      else connection.listener?.heard(frame, text.length)
    })
  },
  closed(number) {
    const connection = connections.get(number)
    connections.delete(number)
    connection?.game.inTurn(() => connection.listener?.closed())
  },
  hasRoom: (name, code) => games.get(name)?.host?.directory.withCode(code) !== undefined,
  addBot: async (name, room) => games.get(name)?.addBot(room) ?? Promise.reject(new PlainError('That room has ended.')),
  storeTrouble: (name, trouble) => games.get(name)?.storeTrouble(trouble),
  ping() {},
})

const hangUp = (number: number, discard?: boolean): void => void server.hangUp.asEvent(number, discard)

function forget(name: string, game: OpenGame | undefined): void {
  if (games.get(name) === game) games.delete(name)
  for (const [number, connection] of connections) {
    if (connection.game !== game) continue
    connections.delete(number)
    hangUp(number)
  }
}
