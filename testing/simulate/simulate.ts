import * as E from 'fp-ts/lib/Either.js'
import { type Fault, FaultError } from '../../core/program/fault.js'
import { A_BOOLEAN, A_FUNCTION, checkOptions, rule } from '../../core/program/options.js'
import { show } from '../../core/text/show.js'
import { type Programs, checkPrograms, namesIn, type Program, type Worlds } from './programs.js'
import { endOfTrace } from '../diagram/index.js'
import { startMoveLog } from './move-log.js'
import { announceRun } from './announce.js'
import { locate } from './locate.js'
import { isPossible, makeMove, type Network } from './network.js'
import { A_SEED, isAmount, TICKS } from './options.js'
import { begin, moveOf, stepOf } from './tracing.js'
import { makeRun, type Run } from './result.js'
import { type Cue, readScript, type Timed } from './script.js'
import { type Snapshot, snapshotOf } from './snapshot.js'
import { timetable } from './timetable.js'
import type { Step, Trace } from '../diagram/trace.js'

export interface SimulateOptions<U = Program, W = Worlds> {
  /** Decides every program's seed and every delay. 1 by default. */
  readonly seed?: number | string
  /** How long the clocks run, in ticks of the fastest one. By default, 1000 beyond the end of the script. */
  readonly ticks?: number
  /** What the players do, and when. */
  readonly script?: readonly Cue<keyof W & string>[]
  /** How many ticks a message takes: exactly, or [least, most]. [0, 1] by default. */
  readonly delay?: number | readonly [least: number, most: number]
  /** Ends the run as soon as it holds. */
  readonly until?: (now: Snapshot<U, W>) => boolean
  /** Takes the steps of this trace again, in place of a script and clocks. */
  readonly replay?: Trace
  /** Goes on after a fault, as a live program does, in place of throwing. */
  readonly keepGoing?: boolean
  /** Draws a world after each of its steps, so that a fault in toDraw is found too. */
  readonly draw?: boolean
}

const isRange = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(isAmount) && Number(value[0]) <= Number(value[1])

const RULES = {
  seed: A_SEED,
  ticks: TICKS,
  script: rule('an array', Array.isArray),
  delay: rule('a number of ticks, or [least, most]', (value) => isAmount(value) || isRange(value)),
  until: A_FUNCTION,
  replay: rule(
    'a trace that has steps in it',
    (value) => Array.isArray(value) && (value as Partial<Step>[])[0]?.event?.type === 'start',
  ),
  keepGoing: A_BOOLEAN,
  draw: A_BOOLEAN,
}

const DEFAULT_TICKS = 1000

/** More steps than this within one tick, for each world, means that messages are breeding or never stop. */
const MOST_STEPS_IN_A_TICK = 5000

/**
 * Runs a universe and its worlds on a virtual clock and network. The same options always give the same run.
 * A fault is thrown, with a diagram of what led to it. For worlds with no universe, give null.
 *
 *     const run = simulate(chat, { Ada: talker, Bob: talker }, { script: [{ at: 1, world: 'Ada', key: 'h' }] })
 *     expect(run.worlds.Bob).toEqual(['h'])
 */
export function simulate<U extends Program | null, W extends Worlds>(
  universe: U,
  worlds: W,
  options?: NoInfer<SimulateOptions<U, W>>,
): Run<U, W>
export function simulate(universe: unknown, worlds: unknown, options: SimulateOptions = {}): Run {
  checkOptions('simulate', options, RULES)
  const first = options.replay?.[0]?.event
  const programs = checkPrograms(
    'simulate',
    universe,
    worlds,
    first?.type === 'start' ? { ...options, seed: first.seed } : options,
  )
  const beginning = begin(programs)
  if (E.isLeft(beginning.network)) throw failure(beginning.network.left, beginning.trace)

  let network = beginning.network.right
  const trace = [...beginning.trace]
  const moves = startMoveLog(programs, network)
  const run = (): Run => makeRun(programs, trace, beginning.trace.length, moves, network)
  announceRun(run)
  const nextMove = options.replay ? replaying(programs, options.replay, trace.length) : scheduled(programs, options)
  while (!options.until?.(snapshotOf(programs, network))) {
    const next = nextMove(network)
    if (next === undefined) break
    // A player may well press a key after their world has ended. Nothing comes of it.
    if (!isPossible(network, next.move)) continue
    const change = makeMove(programs, network, next.move)
    network = change.network
    moves.add(next.move, network)
    trace.push(stepOf(programs, change, next.time))
    if (change.fault?.blame === 'program' && !options.keepGoing) throw failure(change.fault, trace)
    if (!options.replay) checkProgress(trace, programs)
  }
  return run()
}

type NextMove = (network: Network) => Timed | undefined

function scheduled(programs: Programs, { script = [], ticks, delay = [0, 1] }: SimulateOptions): NextMove {
  const moves = readScript(script, namesIn(programs))
  const lastCue = moves.at(-1)?.time ?? 0
  if (ticks !== undefined && lastCue > ticks)
    throw new RangeError(`simulate: the script goes on until ${lastCue}, but ticks is only ${ticks}.`)
  return timetable(
    programs,
    moves,
    ticks ?? lastCue + DEFAULT_TICKS,
    typeof delay === 'number' ? [delay, delay] : delay,
  )
}

function replaying(programs: Programs, trace: Trace, starts: number): NextMove {
  let done = starts
  return (network) => {
    const step = trace[done++]
    if (step === undefined) return undefined
    const move = moveOf(programs, step)
    if (isPossible(network, move)) return { time: step.time, move }
    throw new Error(
      `simulate: these programs cannot replay step ${done - 1}, in which ${show(step.who)} has ${show(step.event)}.\n\n` +
        endOfTrace(trace.slice(0, done)),
    )
  }
}

function checkProgress(trace: Trace, programs: Programs): void {
  const most = MOST_STEPS_IN_A_TICK * Math.max(1, programs.worlds.length)
  const earlier = trace[trace.length - most]
  if (earlier === undefined || (trace.at(-1) as Step).time - earlier.time >= 1) return
  throw new Error(`simulate: the messages never die down: ${most} steps in one tick.\n\n${endOfTrace(trace)}`)
}

/** A fault as an error that also shows the way to it, and carries the whole trace. */
function failure(fault: Fault, trace: Trace): Error {
  const error = new FaultError(locate(fault))
  const frames = (error.stack ?? '').slice(`${error.name}: ${error.message}`.length)
  error.message += `\n\n${endOfTrace(trace)}`
  error.stack = `${error.name}: ${error.message}${frames}`
  return Object.defineProperty(error, 'trace', { value: trace })
}
