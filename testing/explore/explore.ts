import * as E from 'fp-ts/lib/Either.js'
import { describeFault } from '../../core/program/fault.js'
import { checkOptions } from '../../core/program/options.js'
import { printable } from '../../core/text/show.js'
import { type Programs, checkPrograms, type Program, type Worlds } from '../simulate/programs.js'
import { announceRun } from '../simulate/announce.js'
import { simulate } from '../simulate/simulate.js'
import { locate } from '../simulate/locate.js'
import { isPossible, makeMove, type Network } from '../simulate/network.js'
import { begin, stepOf } from '../simulate/tracing.js'
import type { Step, Trace } from '../diagram/trace.js'
import { choicesFor, violation } from './choices.js'
import { type Finding, findingOf } from './findings.js'
import { makeMemory } from './memory.js'
import { DEFAULTS, type ExploreOptions, RULES, type Settings } from './options.js'
import { tryRandomRuns } from './random.js'
import { describeChecked, describeScope, headingFor, many, type Report, STANDSTILL } from './report.js'
import { type Search, search, type Space } from './search.js'

/**
 * Tries every order in which worlds could join, players could act and messages could arrive, and gives a shortest run
 * that goes wrong.
 *
 *     const report = explore(jar, { Ada: grabber, Bob: grabber }, { keys: [' '], always: (now) => now.universe >= 0 })
 */
export function explore<U extends Program | null, W extends Worlds>(
  universe: U,
  worlds: W,
  options?: NoInfer<ExploreOptions<U, W>>,
): Report
export function explore(universe: unknown, worlds: unknown, options: ExploreOptions = {}): Report {
  checkOptions('explore', options, RULES)
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  const settings: Settings = { ...DEFAULTS, ...Object.fromEntries(given) }
  const programs = checkPrograms('explore', universe, worlds, settings)
  const space: Space = { memory: makeMemory(programs), choices: choicesFor(programs, settings), settings }
  const finish = ({ verdict, reason, trace = [] }: Conclusion, states: number, transitions: number): Report => {
    const summary = `${headingFor(verdict, settings)}: ${reason}\n${describeScope(programs, settings)}`
    const replay = { replay: trace, keepGoing: true, draw: settings.draw }
    announceRun(trace.length === 0 ? undefined : () => simulate(universe as Program, worlds as Worlds, replay))
    return { verdict, states, transitions, inFlight: settings.inFlight, summary, trace }
  }

  const { network, trace } = begin(space.memory.programs)
  if (E.isLeft(network)) return finish({ verdict: 'broken', reason: describeFault(locate(network.left)), trace }, 0, 0)
  const searched = search(space, network.right)
  return finish(conclude(space, programs, network.right, searched), searched.graph.parent.length, searched.transitions)
}

interface Conclusion {
  readonly verdict: Report['verdict']
  readonly reason: string
  readonly trace?: Trace
}

function conclude(space: Space, programs: Programs, start: Network, searched: Search): Conclusion {
  const { settings, memory } = space
  const states = searched.graph.parent.length
  const finding = findingOf(space, start, searched)
  if (typeof finding === 'object') return narrate(space, programs, finding)
  const incomplete = (reason: string): Conclusion => ({ verdict: 'incomplete', reason })

  if (searched.limit !== undefined) {
    let randomRuns = 0
    const stumbledOn = tryRandomRuns(space, programs, firstNetwork(programs), () => {
      randomRuns++
      settings.onProgress?.({ states, transitions: searched.transitions, randomRuns })
    })
    if (stumbledOn === undefined) {
      const seen = `${many(states, 'state')} and ${many(randomRuns, 'random run')}`
      return incomplete(`nothing went wrong in ${seen}, but the search met its limit of ${searched.limit}.`)
    }
    const told = narrate(space, programs, stumbledOn)
    return { ...told, reason: `${told.reason}\nThis run was found at random and shrunk: there may be a shorter one.` }
  }
  if (finding === 'bound') return incomplete('some runs can finish only with more messages in flight. Raise inFlight.')
  const impure = memory.impure()
  if (impure !== undefined)
    return incomplete(
      `a handler of ${printable(impure)} is not pure: given the same state and event twice, it gave two answers.`,
    )
  return { verdict: 'safe', reason: describeChecked(states, settings) }
}

function firstNetwork(programs: Programs): Network {
  const { network } = begin(programs)
  if (E.isLeft(network))
    throw new Error(`explore: a program started once but not twice.\n${describeFault(locate(network.left))}`)
  return network.right
}

/** Plays a finding again, this time keeping every step. */
function narrate({ choices, settings }: Space, programs: Programs, finding: Finding): Conclusion {
  const trace: Step[] = [...begin(programs).trace]
  let network = firstNetwork(programs)
  /** Gives the number of the last step. */
  const play = (path: readonly number[]): number => {
    for (const move of path.flatMap((choice) => choices[choice] ?? [])) {
      if (!isPossible(network, move) || violation(programs, settings, network) !== undefined) continue
      const change = makeMove(programs, network, move)
      network = change.network
      trace.push(stepOf(programs, change, 0))
    }
    return trace.length - 1
  }

  if (finding.verdict === 'broken')
    return { verdict: 'broken', reason: `at step ${play(finding.path)}, ${finding.reason}`, trace }
  const doomed = play(finding.path.slice(0, finding.doomedAfter))
  const trapped = play(finding.path.slice(finding.doomedAfter))
  const lapped = play(finding.lap)
  const since =
    finding.doomedAfter === 0 ? 'finished cannot be reached at all' : `after step ${doomed}, finished cannot be reached`
  const how =
    finding.lap.length === 0
      ? `After step ${trapped}, ${STANDSTILL}.`
      : `Steps ${trapped + 1} to ${lapped} come back to where they began, and can repeat for ever.`
  return { verdict: 'stuck', reason: `${since}. ${how}`, trace }
}
