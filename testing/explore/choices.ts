// What may happen next in a search, and what counts as going wrong.
import { describeFault } from '../../core/program/fault.js'
import { messageOf, show } from '../../core/text/show.js'
import { type Programs, namesIn, clientOf } from '../simulate/programs.js'
import { locate } from '../simulate/locate.js'
import { isPossible, makeMove, type Move, type Network, type Parcel, clientAt } from '../simulate/network.js'
import { movesFor } from '../simulate/script.js'
import { guardedCall } from '../simulate/guarded-call.js'
import { snapshotOf } from '../simulate/snapshot.js'
import type { PerWorld, Settings } from './options.js'

/** One move, or the two that make a click. */
export type Choice = readonly Move[]

/** Everything that could ever happen to these programs. */
export function choicesFor(programs: Programs, settings: Settings): readonly Choice[] {
  const { keys, releases, clicks, messages, ticks = false, departures = false } = settings
  const names = namesIn(programs)
  const leavers = departures === true ? names : departures || []
  for (const name of leavers) clientOf('explore, departures', names, name)
  for (const [option, lists] of Object.entries({ keys, releases, clicks, messages }))
    if (lists && !Array.isArray(lists))
      for (const name of Object.keys(lists)) clientOf(`explore, ${option}`, names, name)

  const ofWorlds = programs.worlds.flatMap(({ name, program }, client): readonly Choice[] => [
    [{ type: 'join', client }],
    [{ type: 'up', client }],
    [{ type: 'down', client }],
    ...listFor(name, keys).map((key) => movesFor({ key }, client)),
    ...listFor(name, releases).map((release) => movesFor({ release }, client)),
    ...listFor(name, clicks).map((click) => movesFor({ click }, client)),
    ...listFor(name, messages).map((send) => movesFor({ send }, client)),
    ...(ticks && program.clauses.onTick ? [[{ type: 'input', client, event: { type: 'tick' } } as const]] : []),
    ...(leavers.includes(name) ? [movesFor({ leave: true }, client)] : []),
  ])
  return ticks ? [...ofWorlds, [{ type: 'tick' }]] : ofWorlds
}

export function listFor<T>(name: string, lists: PerWorld<T> = []): readonly T[] {
  return Array.isArray(lists) ? lists : (new Map(Object.entries(lists)).get(name) ?? [])
}

/** What a choice leads to. `problem` is a fault, or the news that `always` failed half way through. */
export interface Attempt {
  readonly network: Network
  readonly problem?: string
}

/** Makes a choice; or gives undefined if it cannot be made now, and 'held' if only the bound on messages forbids it. */
export function attempt(
  programs: Programs,
  settings: Settings,
  before: Network,
  choice: Choice,
): Attempt | 'held' | undefined {
  const first = choice[0] as Move
  // A world that leaves before it has joined was never there.
  if (!isPossible(before, first) || (first.type === 'leave' && !clientAt(before, first.client).joined)) return undefined
  let network = before
  for (const move of choice) {
    if (move !== first) {
      const problem = violation(programs, settings, network)
      if (problem !== undefined || !isPossible(network, move)) return { network, problem }
    }
    const change = makeMove(programs, network, move)
    network = change.network
    if (change.fault?.blame === 'program') return { network, problem: describeFault(locate(change.fault)) }
  }
  return isHeld(before, network, first, settings.inFlight) ? 'held' : { network }
}

/** The messages among some parcels. A hello can only be first, and a goodbye last. */
function load(parcels: readonly Parcel[]): number {
  const { length } = parcels
  if (length === 0) return 0
  return length - Number(typeof parcels[0] === 'symbol') - Number(length > 1 && typeof parcels[length - 1] === 'symbol')
}

/**
 * The bound on messages in flight. No input or tick may add to a full connection. A reply or a large bundle may, since
 * forbidding those could jam a sound program; but then nobody else sends until that connection has been drained.
 */
function isHeld(before: Network, after: Network, move: Move, bound: number): boolean {
  // The load on the fullest connection that the move adds to.
  let fullest = -1
  for (let at = 0; at < before.clients.length; at++) {
    const was = clientAt(before, at)
    const is = clientAt(after, at)
    if (is.up !== was.up && load(is.up) > load(was.up)) fullest = Math.max(fullest, load(was.up))
    if (is.down !== was.down && load(is.down) > load(was.down)) fullest = Math.max(fullest, load(was.down))
  }
  if (fullest === -1 || move.type === 'join') return false
  const isOverfull = before.clients.some(
    ({ up, down }) => (up.length > bound && load(up) > bound) || (down.length > bound && load(down) > bound),
  )
  if (move.type !== 'up' && move.type !== 'down') return isOverfull || fullest >= bound
  return isOverfull && load(clientAt(before, move.client)[move.type]) <= bound
}

/** How `always` fails in this network, if it does. */
export function violation(programs: Programs, { always }: Settings, network: Network): string | undefined {
  if (always === undefined) return undefined
  let answer: unknown
  try {
    answer = guardedCall('always', always, [snapshotOf(programs, network)])
  } catch (error) {
    return `always threw an error: ${messageOf(error)}`
  }
  if (isYes('always', answer)) return undefined
  return answer === false ? 'always does not hold.' : `always does not hold: it produced ${show(answer)}.`
}

export function isFinished(programs: Programs, { finished }: Settings, network: Network): boolean {
  return finished === undefined || isYes('finished', guardedCall('finished', finished, [snapshotOf(programs, network)]))
}

function isYes(option: string, answer: unknown): boolean {
  if (!(answer instanceof Promise)) return Boolean(answer)
  void answer.catch(() => {})
  throw new TypeError(`explore: expects ${option} to produce true or false, but it produced a Promise.`)
}
