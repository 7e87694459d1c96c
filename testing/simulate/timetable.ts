// The simulator's virtual clock and network: it says which move is next, and when.
import { DEFAULT_TICK_RATE } from '../../core/program/program.js'
import { makeSeed, randomInt, type Seed } from '../../core/program/seed.js'
import { show } from '../../core/text/show.js'
import type { Programs } from './programs.js'
import { isPossible, type Move, type Network, type Parcel, clientAt } from './network.js'
import type { Timed } from './script.js'

/** The least and the most that a message takes to arrive, in ticks. */
export type Delay = readonly [least: number, most: number]

/** Somewhere that moves come from: the script, a clock, or one direction of one connection. */
interface Source {
  /** Its next move, given that it is `now` and the network is so. */
  peek(network: Network, now: number): Timed | undefined
  /** Hears that the move was made. */
  take(): void
}

/** Time is counted in thousandths of a tick, so that sums of it are exact. */
const GRAIN = 1000
const rounded = (time: number): number => Math.round(time * GRAIN) / GRAIN

/** After the last tick, messages have this many of the longest delay in which to arrive and be answered. */
const LAST_ROUNDS = 10

/**
 * Gives a function from the network as it stands to the next move, or to undefined when the run is over.
 * At one instant, deliveries come first, then ticks, then the script.
 */
export function timetable(
  programs: Programs,
  script: readonly Timed[],
  ticks: number,
  delay: Delay,
): (network: Network) => Timed | undefined {
  const started = new Set<number>()
  const lastArrival = ticks + LAST_ROUNDS * delay[1]
  const wires = programs.worlds.flatMap(({ name }, client) =>
    (['up', 'down'] as const).map((type) =>
      wire({ type, client }, makeSeed(`${show(programs.seed)} ${type} ${name}`), delay, lastArrival),
    ),
  )
  const sources = [...wires, ...clocks(programs, ticks, started), scripted(script, started)]
  let now = 0

  return (network) => {
    let first: { readonly source: Source; readonly next: Timed } | undefined
    for (const source of sources) {
      const next = source.peek(network, now)
      if (next !== undefined && (first === undefined || next.time < first.next.time)) first = { source, next }
    }
    first?.source.take()
    now = first?.next.time ?? now
    return first?.next
  }
}

/** One direction of a connection. It has a seed of its own, so that other traffic does not change its delays. */
function wire(
  move: { type: 'up' | 'down'; client: number },
  firstSeed: Seed,
  [least, most]: Delay,
  end: number,
): Source {
  const arrivals: number[] = []
  let seed = firstSeed
  return {
    peek(network, now) {
      const parcels: readonly Parcel[] = isPossible(network, move) ? clientAt(network, move.client)[move.type] : []
      if (parcels.length < arrivals.length) arrivals.length = parcels.length
      while (arrivals.length < parcels.length) {
        const [extra, nextSeed] = randomInt(seed, Math.round((most - least) * GRAIN) + 1)
        seed = nextSeed
        arrivals.push(Math.max(arrivals.at(-1) ?? now, rounded(now + least + extra / GRAIN)))
      }
      const [time] = arrivals
      return time === undefined || time > end ? undefined : { time, move }
    },
    take: () => arrivals.shift(),
  }
}

/** The clock of each program that has one. The fastest of them ticks once in each tick of the run. */
function clocks(programs: Programs, end: number, started: ReadonlySet<number>): readonly Source[] {
  const clocked = [
    { clauses: programs.universe?.program.clauses, move: { type: 'tick' } as Move },
    ...programs.worlds.map(({ program: { clauses } }, client) => {
      return { clauses, move: { type: 'input', client, event: { type: 'tick' } } as Move }
    }),
  ].flatMap(({ clauses, move }) => (clauses?.onTick ? [{ rate: clauses.tickRate ?? DEFAULT_TICK_RATE, move }] : []))
  const fastest = Math.min(...clocked.map(({ rate }) => rate))

  return clocked.map(({ rate, move }) => {
    let since: number | undefined
    let count = 0
    return {
      peek(network, now) {
        const isRunning = isPossible(network, move) && (move.type === 'tick' || started.has(move.client))
        if (!isRunning) return (since = undefined)
        if (since === undefined) [since, count] = [now, 0]
        const time = rounded(since + ((count + 1) * rate) / fastest)
        return time > end ? undefined : { time, move }
      },
      take: () => count++,
    }
  })
}

/** The script. A world's clock starts when it joins. One that joins again starts afresh, once its goodbye is in. */
function scripted(script: readonly Timed[], started: Set<number>): Source {
  let done = 0
  let isCue = true
  return {
    peek(network, now) {
      const cue = script[done]
      if (cue === undefined) return undefined
      const time = Math.max(now, cue.time)
      isCue = true
      if (cue.move.type !== 'join' || !started.has(cue.move.client)) return { time, move: cue.move }
      const { client } = cue.move
      if (clientAt(network, client).status === 'running') return { time, move: cue.move }
      isCue = false
      return isPossible(network, { type: 'restart', client }) ? { time, move: { type: 'restart', client } } : undefined
    },
    take() {
      const { move } = script[done] as Timed
      if (move.type === 'join') started[isCue ? 'add' : 'delete'](move.client)
      if (isCue) done++
    },
  }
}
