// What the explorer says when it is done.
import { counted, listed, printable, printableLines, show } from '../../core/text/show.js'
import type { Programs } from '../simulate/programs.js'
import { endOfTrace } from '../diagram/index.js'
import type { Trace } from '../diagram/trace.js'
import { listFor } from './choices.js'
import type { Settings } from './options.js'

export interface Report {
  /**
   * 'safe': in every state within the bound, no handler failed and the conditions that were given held. 'broken':
   * `always` failed, or a handler did. 'stuck': there is a state from which `finished` cannot be reached.
   * 'incomplete': nothing was found, or proved.
   */
  readonly verdict: 'safe' | 'broken' | 'stuck' | 'incomplete'
  /** How many different states were seen, and how many moves from one to another. */
  readonly states: number
  readonly transitions: number
  /** The bound on messages in flight that the verdict holds for. */
  readonly inFlight: number
  /** The verdict in words, with what was tried and what was not. */
  readonly summary: string
  /** The run that goes wrong, for `simulate` to replay. Empty when none was found. */
  readonly trace: Trace
}

/** A report as a person reads it: the summary, then the diagram if there is one. */
export function describeReport({ summary, trace }: Report): string {
  return printableLines(trace.length === 0 ? summary : `${summary}\n\n${endOfTrace(trace)}`)
}

export const many = (count: number, noun: string): string =>
  count === 1 ? `1 ${noun}` : `${count.toLocaleString('en-US')} ${noun}s`

/** How a summary tells a deadlock from an endless game. */
export const STANDSTILL = 'nothing can change any more'

/** The first word of a summary. With no condition to hold, finding nothing wrong does not make a game safe. */
export const headingFor = (verdict: Report['verdict'], { always, finished }: Settings): string =>
  verdict === 'safe' && always === undefined && finished === undefined ? 'unchecked' : verdict

/** What is known to hold after a search that found nothing, and no more than that. */
export function describeChecked(states: number, { always, finished }: Settings): string {
  const held = [
    ...(always === undefined ? [] : ['always holds']),
    ...(finished === undefined ? [] : ['finished can be reached']),
    'no handler has a fault',
  ]
  const where = states === 1 ? 'the only state' : `all ${many(states, 'state')}`
  return `in ${where}, ${listed(held, 'and')}.${held.length === 1 ? ' Nothing else is known.' : ''}`
}

/** What goes unseen without each condition. */
const MISSED = { always: 'a wrong result', finished: 'a deadlock' }

/** What a search covered. A verdict means nothing without it. */
export function describeScope({ universe, worlds, seed }: Programs, settings: Settings): string {
  const inputs = [
    { option: 'keys', clauses: ['onKey', 'onPad'] },
    { option: 'releases', clauses: ['onRelease'] },
    { option: 'clicks', clauses: ['onMouse'] },
    { option: 'messages', clauses: [] },
  ] as const
  const tried = universe === null ? [] : ['joins', 'deliveries']
  const untried: string[] = []
  for (const { option, clauses } of inputs) {
    const given = new Set(
      worlds.flatMap(({ name }) => listFor<unknown>(name, settings[option]).map((one) => show(one, 30))),
    )
    if (given.size > 0) tried.push(`${option} (${given.size > 6 ? given.size : [...given].join(', ')})`)
    else if (worlds.some(({ program }) => clauses.some((clause) => program.clauses[clause]))) untried.push(option)
  }
  const hasClock = [universe, ...worlds].some((each) => each?.program.clauses.onTick)
  if (hasClock) (settings.ticks ? tried : untried).push('ticks')
  const { departures = false, inFlight } = settings
  const mayLeave = typeof departures === 'boolean' ? departures : departures.length > 0
  if (universe !== null) (mayLeave ? tried : untried).push('departures')

  const unchecked = (['always', 'finished'] as const).filter((option) => settings[option] === undefined)
  const names =
    worlds.length > 6
      ? counted(worlds.length, 'world')
      : listed(
          worlds.map(({ name }) => printable(name)),
          'and',
        )
  const bound = inFlight === Infinity ? 'any number of messages' : `at most ${counted(inFlight, 'message')}`
  return [
    `Tried: ${listed(tried, 'and') || 'nothing but the start'}, for ${names || 'no worlds'}, from seed ${show(seed)}.`,
    ...(universe === null ? [] : [`Bound: ${bound} in flight each way on each connection.`]),
    ...(untried.length === 0 ? [] : [`Not tried: ${listed(untried, 'and')}.`]),
    ...unchecked.map((option) => `Not checked: there is no ${option} condition, so ${MISSED[option]} would go unseen.`),
    ...(settings.draw || worlds.length === 0 ? [] : ['Not checked: toDraw, since draw is off.']),
  ].join('\n')
}
