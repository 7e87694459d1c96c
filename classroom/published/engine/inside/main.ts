// This runs in QuickJS, beside a student's code. It takes the same steps as any other universe or bot does.
import './stand-ins.js'
import * as E from 'fp-ts/lib/Either.js'
import { wrongExport } from '../../../../compile/problem.js'
import { runLinked } from '../../../../compile/run-linked.js'
import type { Fault } from '../../../../core/program/fault.js'
import { guardLoops } from '../../../../core/program/guard.js'
import { DEFAULT_TICK_RATE, wiringOf } from '../../../../core/program/program.js'
import { seedOfWords } from '../../../../core/program/seed.js'
import type { Message } from '../../../../core/protocol/message.js'
import { pack, unpack } from '../../../../core/protocol/plain-data.js'
import { allLibraries } from '../../../../editor/inside/all-libraries.js'
import { hearConsole } from '../../../../editor/panel/hear-console.js'
import { isUniverse } from '../../../../universe/program.js'
import { type Runner, runnerOf } from '../../../../universe/runner.js'
import type { UniverseOutcome } from '../../../../universe/step.js'
import { type AnyWorld, isWorld } from '../../../../world/program.js'
import { startWorld, stepWorld, type WorldMoment, type WorldOutcome } from '../../../../world/step.js'
import { ANSWER, type BotMoment, PRINT, type Request, type Requests } from '../requests.js'
import { removeStandIns } from './stand-ins.js'

let runner: Runner
let bot: AnyWorld

/** Each room's last state, and the one after it until the server has accepted that. */
const rooms = new Map<number, Map<number, unknown>>()

/** The latest moments of bots that are not plain data. */
const keptBots = new Map<number, WorldMoment<unknown>>()
const MOST_KEPT = 400
let keptCount = 0

const libraries: Readonly<Record<string, object>> = allLibraries

const answers: { readonly [Name in keyof Requests]: (request: Requests[Name]) => E.Either<Fault, unknown> } = {
  load({ role, entry }) {
    const program = runLinked((name) => libraries[name] ?? globalThis.libraryModules?.[name])['default']
    if (role === 'universe' && isUniverse(program)) runner = runnerOf(program)
    else if (role === 'bot' && isWorld(program)) bot = program
    else throw new Error(wrongExport(entry, role === 'bot' ? 'a world' : 'a universe', program).message)
    const handlers = Object.entries(program.clauses).filter(([, value]) => typeof value === 'function')
    return E.right({
      tickRate: program.clauses.tickRate ?? DEFAULT_TICK_RATE,
      madeAt: wiringOf(program).madeAt,
      handlers: Object.fromEntries(handlers.map(([clause, handler]) => [clause, String(handler)])),
    })
  },
  start: ({ room, seed }) =>
    E.map((outcome: UniverseOutcome<unknown>) => {
      rooms.set(room, new Map([[0, outcome.moment.state]]))
      return sent(outcome, false)
    })(runner.start(seedOfWords(seed))),
  step({ from, moment, event }) {
    const state = rooms.get(from.room)?.get(from.number)
    const states = new Map([[from.number, state]])
    if (rooms.has(from.room)) rooms.set(from.room, states)
    return E.map((outcome: UniverseOutcome<unknown>) => {
      states.set(from.number + 1, outcome.moment.state)
      return sent(outcome, outcome.moment.state === state)
    })(runner.step({ ...moment, state, worlds: new Set(moment.worlds) }, event))
  },
  release: ({ room }) => E.right(rooms.delete(room)),
  startBot: ({ seed }) => E.map(sentByBot)(startWorld(bot, seedOfWords(seed))),
  stepBot({ from, event }) {
    const moment = 'kept' in from ? keptBots.get(from.kept) : unpack(from.packed)
    const attempt = stepWorld(bot, moment as WorldMoment<unknown>, event)
    if ('kept' in from && E.isRight(attempt)) keptBots.delete(from.kept)
    return E.map(sentByBot)(attempt)
  },
}

/** A message that goes to several worlds in a row is written once. */
function sent({ moment, mails, disconnects, notes }: UniverseOutcome<unknown>, isSame: boolean): object {
  const { stopped, ticking, open, awaited, seed, ticksLeft } = moment
  const runs: { readonly to: string[]; readonly message: Message }[] = []
  for (const { to, message } of mails) {
    const last = runs.at(-1)
    if (last?.message === message) last.to.push(to)
    else runs.push({ to: [to], message })
  }
  return { moment: { stopped, ticking, open, awaited, seed, ticksLeft }, isSame, runs, disconnects, notes }
}

function sentByBot({ moment, message }: WorldOutcome<unknown>): object {
  const packed = pack(moment)
  const next: BotMoment = packed === undefined ? { kept: ++keptCount } : { packed }
  if ('kept' in next) keptBots.set(next.kept, moment)
  const [oldest = 0] = keptBots.keys()
  if (keptBots.size > MOST_KEPT) keptBots.delete(oldest)
  return { next, isOver: moment.status !== 'running', message }
}

function answer(text: string, seconds: number): string {
  // A step that was interrupted ran no `finally`, so the guard of the last one may think that it still goes on.
  globalThis.__guard = undefined
  guardLoops(seconds)
  const [name, request] = JSON.parse(text) as Request
  const answered = answers[name](request as never)
  return JSON.stringify(E.isLeft(answered) ? { fault: answered.left } : { value: answered.right })
}

const globals = globalThis as unknown as Record<string, (line: string) => void>
hearConsole(console, (line) => globals[PRINT]?.(line()), { only: true })
Object.assign(globalThis, { [ANSWER]: answer })
removeStandIns()
