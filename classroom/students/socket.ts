// The editor's own socket.io endpoint, beside that of the games.
import type { Server as HttpServer } from 'node:http'
import * as E from 'fp-ts/lib/Either.js'
import { Server, type Socket } from 'socket.io'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import {
  type CallName,
  MEGABYTE,
  Refusal,
  type Reply,
  WORK_SOCKET,
  WORK_VERSION,
  type WorkNews,
} from '../../editor/project/calls.js'
import { COVER } from '../../editor/project/publishing.js'
import type { Limits } from '../../universe/room/limits.js'
import { sameSecret } from '../../universe/room/secrets.js'
import { admitting } from '../../universe/server/sockets.js'
import { StoreError } from '../store/records.js'
import { Turns } from '../store/turns.js'
import { callCodecs } from './call-codecs.js'
import { OverLimit, type WorkLimits } from './limits.js'
import { type Handlers, type OtherHandlers, visit } from './visit.js'
import type { Work } from './work.js'

export interface WorkOptions {
  readonly work: Work
  readonly others: OtherHandlers
  readonly limits: Limits & WorkLimits
  readonly password: string | undefined
  readonly origins: readonly string[]
  /** Hears why work was not stored, when the instructor can do something about it. */
  readonly onTrouble: (text: string, limit?: OverLimit['limit']) => void
}

/** A page that has this many calls unanswered is not our editor. */
const MOST_WAITING = 200

/** Keeps students' work. Gives the function that hangs up on them all. */
export function attachWork(http: HttpServer, options: WorkOptions): () => Promise<void> {
  const { work, others, limits, password, origins, onTrouble } = options
  const codecs = callCodecs(limits.nameLength)
  const turns = new Turns()
  const io = new Server(http, {
    ...admitting(origins, limits),
    path: WORK_SOCKET,
    maxHttpBufferSize: limits.projectMegabytes * MEGABYTE * 2 + COVER.bytes * 1.5,
    // A picture on its way up holds back the answer to a ping.
    pingTimeout: 30_000,
    destroyUpgrade: false,
  })

  function refusalOf({ version, password: given }: Record<string, unknown>): Refusal | undefined {
    if (version !== WORK_VERSION) return new Refusal('The server has been upgraded. Reload this page.')
    if (password !== undefined && !(typeof given === 'string' && sameSecret(given, password)))
      return new Refusal('That is not the class password.', 'password')
    return io.sockets.sockets.size < limits.connections ? undefined : new Refusal('The server is full.')
  }

  async function reply(handlers: Handlers, name: unknown, given: unknown): Promise<Reply> {
    try {
      const isCall = typeof name === 'string' && Object.hasOwn(codecs, name)
      const decoded = isCall ? codecs[name as CallName].decode(given) : E.left([])
      if (E.isLeft<unknown>(decoded)) throw new Refusal('The server did not understand this page.')
      return { value: await handlers[name as CallName](decoded.right as never) }
    } catch (error) {
      if (error instanceof OverLimit) onTrouble(`A student's work was refused: ${error.message}`, error.limit)
      if (error instanceof Refusal) return { refused: error.message, reason: error.reason }
      if (error instanceof PlainError) return { refused: error.message, reason: 'other' }
      onTrouble(`A student's work could not be stored or read: ${messageOf(error)}.`)
      const why =
        error instanceof StoreError ? `The server's store has trouble: ${error.message}` : 'The server had an error'
      return { refused: `${why}. Tell your instructor.`, reason: 'other' }
    }
  }

  io.use(({ handshake }, next) => {
    const refusal = refusalOf(handshake.auth)
    next(refusal && Object.assign(refusal, { data: refusal.reason }))
  })
  io.on('connection', (socket: Socket) => {
    const news: WorkNews = {
      changed: (...told) => socket.emit('changed', ...told),
      present: (...told) => socket.emit('present', ...told),
      gone: (...told) => socket.emit('gone', ...told),
    }
    let isPutOut = false
    function hangUp(): void {
      isPutOut = true
      // A call that is being answered may be the cause, and its answer goes first.
      void turns.take(socket.id, () => socket.disconnect())
    }
    const { handlers, leave } = visit(work, { address: socket.handshake.address, news, hangUp }, others)
    let waiting = 0
    socket.on('call', (name: unknown, given: unknown, answer: unknown) => {
      if (typeof answer !== 'function' || ++waiting > MOST_WAITING) return void socket.disconnect(true)
      void turns.take(socket.id, async () => {
        if (!isPutOut) answer(await reply(handlers, name, given))
        waiting--
      })
    })
    socket.on('disconnect', () => void turns.take(socket.id, leave))
  })

  return async () => {
    io.engine.close()
    work.guesses.close()
    await turns.idle()
  }
}
