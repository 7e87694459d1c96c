// What `import ... from 'teachpack/node'` gives: running universes and worlds from a program of one's own.
import * as E from 'fp-ts/lib/Either.js'
import { wrongArgument } from '../core/text/arguments.js'
import { FaultError } from '../core/program/fault.js'
import { isPlainObject } from '../core/protocol/message.js'
import { A_BOOLEAN, A_FUNCTION, A_STRING, checkOptions, type Rule, rule } from '../core/program/options.js'
import { liveSeed } from '../core/program/seed.js'
import { type AnyUniverse, isUniverse, type Universe } from '../universe/program.js'
import { type Limits, limitsWith } from '../universe/room/limits.js'
import { describeReport, rationed, type Report } from '../universe/room/reports.js'
import { startServer } from '../universe/server/server.js'
import { startUniverse } from '../universe/step.js'
import { runnerOf } from '../universe/runner.js'
import { guestsOf } from '../universe/server/racket/guests.js'
import { NO_PASSWORD, openRacketPort } from '../universe/server/racket/port.js'

export { connect, type ConnectOptions, type Player } from '../world/runtime/headless.js'
export type { Report }

export interface ServeOptions {
  /** By default, or with 0, any free port. */
  readonly port?: number
  /** A port at which Racket's big-bang programs can register; 0 takes any free one. By default there is none. */
  readonly racketPort?: number
  /** Whether other machines may connect. */
  readonly lan?: boolean
  /** A folder for journals. With none, rooms last as long as the server. */
  readonly data?: string
  /** What a world must give to join. */
  readonly password?: string
  readonly limits?: Partial<Limits>
  /** Origins of other sites whose pages may join, such as 'https://course.example'. */
  readonly origins?: readonly string[]
  /** Hears of faults, refused messages and ignored mail. By default they go to standard error. */
  readonly onReport?: (report: Report) => void
}

const A_PORT = rule('a whole number', Number.isInteger)

const RULES = {
  port: A_PORT,
  racketPort: A_PORT,
  lan: A_BOOLEAN,
  data: A_STRING,
  password: A_STRING,
  limits: rule('an object', isPlainObject),
  origins: rule('an array of strings', (value) => Array.isArray(value) && value.every(A_STRING.accepts)),
  onReport: A_FUNCTION,
} satisfies Record<keyof ServeOptions, Rule>

export interface Server {
  /** The address to register with. */
  readonly url: string
  readonly port: number
  /** Where Racket worlds register, if that was asked for. */
  readonly racketPort: number | undefined
  close(): Promise<void>
}

/** Runs a universe for worlds to join. Each room gets its own copy. */
export async function serve<S, In, Out>(universe: Universe<S, In, Out>, options: ServeOptions = {}): Promise<Server> {
  if (!isUniverse(universe as unknown)) throw wrongArgument('serve', 1, 'a universe, made with universe', universe)
  checkOptions('serve', options, RULES)
  const trial = startUniverse(universe, liveSeed())
  if (E.isLeft(trial)) throw new FaultError(trial.left)

  const server = await startServer({
    ...options,
    game: '',
    runner: runnerOf(universe as AnyUniverse),
    port: options.port ?? 0,
    limits: limitsWith(options.limits),
    onReport: options.onReport ?? rationed((report) => console.error(describeReport(report))),
  })
  const { host, port } = server
  const guests = guestsOf(host)
  const racket = await openRacketPort(options, host.limits, (socket) => guests.add(socket)).catch(
    async (error: unknown) => {
      await server.close()
      throw error
    },
  )
  if (racket !== undefined && host.password !== undefined) host.report({ type: 'note', text: NO_PASSWORD })

  // The rooms close first, so that their last mail is written.
  async function close(): Promise<void> {
    racket?.close()
    await Promise.all([server.close(), guests.close()])
  }
  return { url: `http://127.0.0.1:${port}`, port, racketPort: racket?.port, close }
}
