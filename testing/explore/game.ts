// Explores a whole game, as `teachpack explore` and the editor both do: copies of its world, against its universe.
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { isKeyEvent } from '../../world/keys.js'
import type { Run } from '../simulate/result.js'
import { simulate } from '../simulate/simulate.js'
import { type Explored, exploreToTheEnd, type HowToAsk, type Players } from './ending.js'
import type { ExploreOptions, Progress } from './options.js'
import { many } from './report.js'

export interface WholeGame extends Omit<Players, 'worlds'> {
  /** What its explore.ts gives. */
  readonly options: ExploreOptions
}

/** What may be chosen for one search. Each choice that is made takes the place of the game's own. */
export interface Chosen extends Pick<
  ExploreOptions,
  'keys' | 'clicks' | 'ticks' | 'departures' | 'inFlight' | 'seed' | 'maxStates' | 'maxSeconds' | 'onProgress'
> {
  /** How many players. */
  readonly worlds?: number
}

export interface ExploredGame extends Explored {
  /** Plays the report's run again. */
  readonly replay: () => Run
}

const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']
const ONLY_SPACE = [' ']

export function exploreWholeGame(game: WholeGame, { worlds: count, ...chosen }: Chosen, how: HowToAsk): ExploredGame {
  const { universe, world, hasPage } = game
  const names = Array.from({ length: count ?? (universe === null ? 1 : 2) }, (_, at) => NAMES[at] ?? `Player${at + 1}`)
  const worlds = Object.fromEntries(names.map((name) => [name, world]))
  const given: ExploreOptions = {
    keys: world.clauses.onKey || world.clauses.onPad ? ONLY_SPACE : [],
    draw: true,
    ...game.options,
    ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
  }
  const { report, notes } = exploreToTheEnd({ universe, world, worlds, hasPage }, given, how)
  const isOnlySpace = given.keys === ONLY_SPACE && report.summary.includes(`keys (${show(' ')})`)
  return {
    report,
    notes: isOnlySpace ? [...notes, `Only the space bar was tried. Name other keys ${how.keys}.`] : notes,
    replay: () => simulate(universe, worlds, { replay: report.trace, keepGoing: true, draw: given.draw }),
  }
}

const KEY_WORDS = new Map([
  ['space', ' '],
  ['enter', '\r'],
  ['backspace', '\b'],
  ['tab', '\t'],
  ['comma', ','],
])

/** Reads 'space,left,a', which was typed for the flag or the field that is called `name`. */
export const readKeys = (name: string, list: string): readonly string[] =>
  list.split(',').map((typed) => {
    const key = KEY_WORDS.get(typed.trim()) ?? (typed.trim() || typed)
    if (isKeyEvent(key)) return key
    throw new PlainError(`${name}: expects keys such as space,enter,left,a, but was given ${show(typed)}.`)
  })

export function readPoint(name: string, typed: string): readonly [number, number] {
  const [, x, y] = /^\s*(-?\d+),\s*(-?\d+)\s*$/.exec(typed) ?? []
  if (x === undefined) throw new PlainError(`${name}: expects a point such as 120,80, but was given ${show(typed)}.`)
  return [Number(x), Number(y)]
}

export function describeProgress({ states, transitions, randomRuns }: Progress): string {
  const runs = randomRuns === 0 ? '' : `, ${many(randomRuns, 'random run')}`
  return `Exploring: ${many(states, 'state')}, ${many(transitions, 'transition')}${runs}`
}
