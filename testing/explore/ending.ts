// Whether a game can always end, when the explorer was given no `finished` condition to say what its end is.
import { explore } from './explore.js'
import type { ExploreOptions } from './options.js'
import { type Report, STANDSTILL } from './report.js'
import { simulate } from '../simulate/simulate.js'
import type { Snapshot } from '../simulate/snapshot.js'
import type { AnyUniverse } from '../../universe/program.js'
import type { Table } from '../../universe/referee/table.js'
import { summarize } from '../../universe/referee/view.js'
import { KEY_NAMES } from '../../world/keys.js'
import type { AnyWorld } from '../../world/program.js'

/** What is explored: copies of one world, and their universe. */
export interface Players {
  readonly universe: AnyUniverse | null
  readonly world: AnyWorld
  readonly worlds: Readonly<Record<string, AnyWorld>>
  /** Whether the world sits in a page of the game's own, whose buttons no search can press. */
  readonly hasPage: boolean
}

/** The words for two choices, which are flags on the command line and fields in the editor. */
export interface HowToAsk {
  /** 'add --ticks' */
  readonly ticks: string
  /** 'as in --keys left,right,space' */
  readonly keys: string
}

/** A report, and the lines to print after its summary. */
export interface Explored {
  readonly report: Report
  readonly notes: readonly string[]
}

const STOPS = 'Finished here means that the room has ended, or that no world is still running.'
const IS_DECIDED = 'Finished here means that the game has an outcome, or that no world is still running.'

const hasStopped = ({ over, status }: Snapshot): boolean =>
  over || Object.values(status).every((each) => each !== 'running' && each !== 'outside')

const isDecided = (now: Snapshot): boolean =>
  hasStopped(now) || (now.universe as Table<unknown, unknown>).stage.phase === 'over'

/** Explores with `options`. If they have no `finished`, and the game says when it ends, it must always be able to. */
export function exploreToTheEnd(players: Players, options: ExploreOptions, how: HowToAsk): Explored {
  const { universe, world, worlds } = players
  const canStop = (universe?.clauses.stopWhen ?? world.clauses.stopWhen) !== undefined
  if (options.finished === undefined && canStop && triesEnough(players, options))
    return { report: explore(universe, worlds, { ...options, finished: hasStopped }), notes: [STOPS] }

  const report = explore(universe, worlds, options)
  const isRefereed = universe?.clauses.toText === summarize
  const mayDeadlock = universe !== null && (canStop || isRefereed)
  if (options.finished !== undefined || report.verdict !== 'safe' || !mayDeadlock) return { report, notes: [] }
  const [finished, meaning] = isRefereed ? [isDecided, IS_DECIDED] : [hasStopped, STOPS]
  const maxStates = Math.min(Math.max(SECOND_LOOK.states, 2 * report.states), options.maxStates ?? Infinity)
  const maxSeconds = Math.min(SECOND_LOOK.seconds, options.maxSeconds ?? Infinity)
  const second = lookAgain(players, { ...options, finished, ticks: true, randomRuns: 0, maxStates, maxSeconds }, how)
  if (typeof second === 'string') return { report, notes: [second] }
  // With no stopWhen, rules that never give an outcome may be meant so. Then only a standstill is wrong.
  const isEndless = !canStop && second.verdict === 'stuck' && !second.summary.includes(STANDSTILL)
  return isEndless ? { report, notes: ['Some runs go on for ever.'] } : { report: second, notes: [meaning] }
}

/** Whether the ticks and clicks that a game may need to get to its end are being tried. */
function triesEnough({ universe, world: { clauses } }: Players, { ticks, clicks }: ExploreOptions): boolean {
  const needsTicks = !ticks && (universe?.clauses.onTick ?? clauses.onTick) !== undefined
  const needsClicks =
    clicks === undefined && clauses.onMouse !== undefined && (clauses.onKey ?? clauses.onPad) === undefined
  return !needsTicks && !needsClicks
}

/** Nobody asked for the second look, so it is a short one. */
const SECOND_LOOK = { states: 10_000, seconds: 10 }

const PRINTABLE = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at))
const EVERY_KEY = [...PRINTABLE, '\r', '\t', '\b', '\u007f', ...KEY_NAMES]

/** Searches with the clocks running. It gives the report if that settles the matter, and otherwise says why not. */
function lookAgain(players: Players, options: ExploreOptions, how: HowToAsk): Report | string {
  const { universe, world, worlds, hasPage } = players
  const report = explore(universe, worlds, options)
  if (report.verdict === 'safe') return report
  if (report.verdict === 'broken') return `Something goes wrong once the clocks tick. To see it, ${how.ticks}.`
  if (report.verdict === 'incomplete') return 'With ticks, there are too many states to see whether it can always end.'

  // A game is called stuck only if nothing that was left out could get it going again.
  const { onKey, onPad, onRelease, onMouse, onResize } = world.clauses
  const doubt = (cause: string): string => `Some runs did not end, but they may only be waiting for ${cause}.`
  if (waitsForPlayers(players, report)) return doubt('more players, or for a key')
  if (hasPage || (onMouse ?? onResize) !== undefined) return doubt('the mouse or the page')
  if ((onKey ?? onPad ?? onRelease) === undefined) return report
  const withKeys = explore(universe, worlds, { ...options, keys: EVERY_KEY, releases: onRelease ? EVERY_KEY : [] })
  return withKeys.verdict === 'stuck' && !waitsForPlayers(players, withKeys) ? withKeys : doubt('another key')
}

/** Whether the room says that it is open, at the end of a report's run. */
function waitsForPlayers({ universe, worlds }: Players, { trace }: Report): boolean {
  const isOpen = universe?.clauses.isOpen
  return isOpen !== undefined && isOpen(simulate(universe, worlds, { replay: trace, keepGoing: true }).universe)
}
