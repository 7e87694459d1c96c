// When there are too many states to see them all: long random runs, which reach far deeper than a search does.
import { makeSeed, randomInt } from '../../core/program/seed.js'
import { show } from '../../core/text/show.js'
import type { Programs } from '../simulate/programs.js'
import type { Network } from '../simulate/network.js'
import { attempt, type Choice, isFinished, violation } from './choices.js'
import { type Finding, findingOf } from './findings.js'
import { search, type Space } from './search.js'

/** How many states are spent on seeing whether the end of a run is a trap. */
const LOOK_AHEAD = 100

/** The choices to try next, best first, or undefined to end the run. It is told if none of the last lot did anything. */
type Plan = (wasIdle: boolean) => Iterable<number> | undefined

/**
 * Makes random runs of `programs` until one goes wrong, and then shrinks that one. Each of the two gets half as long as
 * the search had. `onRun` hears of each run.
 */
export function tryRandomRuns(
  space: Space,
  programs: Programs,
  start: Network,
  onRun: () => void,
): Finding | undefined {
  const allowance = space.settings.maxSeconds * 500
  const deadline = performance.now() + allowance
  for (let run = 0; run < space.settings.randomRuns && performance.now() < deadline; run++) {
    const finding = play(
      space,
      programs,
      start,
      randomPlan(space.choices, `${show(programs.seed)} run ${run}`, 64 << (run % 8)),
      deadline,
    )
    onRun()
    if (finding === undefined) continue
    const shrinkBy = performance.now() + allowance
    return shrink(finding, shrinkBy, (path) => play(space, programs, start, fixedPlan(path), shrinkBy))
  }
  return undefined
}

/** Each run favours different choices, so that some starve a connection or hammer one key. Leaving is rare. */
function randomPlan(choices: readonly Choice[], name: string, length: number): Plan {
  let seed = makeSeed(name)
  const below = (limit: number): number => {
    const [number, next] = randomInt(seed, limit)
    seed = next
    return number
  }
  const weights = choices.map(([move]) => (move?.type === 'leave' ? 1 : Math.ceil(length / 64) * 4 ** (1 + below(4))))

  function* inRandomOrder(): Iterable<number> {
    const left = [...weights]
    for (let total = left.reduce((sum, weight) => sum + weight, 0); total > 0;) {
      let ticket = below(total)
      const choice = left.findIndex((weight) => (ticket -= weight) < 0)
      total -= left[choice] as number
      left[choice] = 0
      yield choice
    }
  }
  let made = 0
  return (wasIdle) => (!wasIdle && made++ < length ? inRandomOrder() : undefined)
}

function fixedPlan(path: readonly number[]): Plan {
  let made = 0
  return () => (made < path.length ? path.slice(made, ++made) : undefined)
}

/** Follows a plan, passing over choices that cannot be made or do nothing, and says what goes wrong. */
function play(space: Space, programs: Programs, start: Network, plan: Plan, deadline: number): Finding | undefined {
  const { choices, settings } = space
  const path: number[] = []
  let network = start
  let wasIdle = false
  for (let order = plan(wasIdle); order !== undefined; order = plan(wasIdle)) {
    if (performance.now() > deadline) return undefined
    wasIdle = true
    for (const choice of order) {
      const next = attempt(programs, settings, network, choices[choice] as Choice)
      if (typeof next !== 'object' || (next.problem === undefined && isUnchanged(network, next.network))) continue
      wasIdle = false
      network = next.network
      path.push(choice)
      const reason = next.problem ?? violation(programs, settings, network)
      if (reason !== undefined) return { verdict: 'broken', path, reason }
      break
    }
  }
  if (isFinished(programs, settings, network)) return undefined

  const nearby = { ...space, settings: { ...settings, maxStates: LOOK_AHEAD, onProgress: undefined } }
  const ahead = findingOf(nearby, network, search(nearby, network))
  if (typeof ahead !== 'object') return undefined
  const whole = { ...ahead, path: [...path, ...ahead.path] }
  return whole.verdict === 'stuck' ? { ...whole, doomedAfter: path.length + whole.doomedAfter } : whole
}

/** Whether a move plainly did nothing, like a key that its world ignores. */
function isUnchanged(before: Network, after: Network): boolean {
  const partsOf = ({ room, clients }: Network): readonly unknown[] => [
    room?.moment,
    ...clients.flatMap(({ moment, status, up, down }) => [
      moment.state,
      moment.seed,
      moment.ticksLeft,
      status,
      up,
      down,
    ]),
  ]
  const old = partsOf(before)
  return partsOf(after).every((part, at) => Object.is(part, old[at]))
}

/** Cuts pieces out of a run, large ones first, for as long as what is left still goes wrong. */
function shrink(finding: Finding, deadline: number, retry: (path: readonly number[]) => Finding | undefined): Finding {
  let best = finding
  for (let before = Infinity; best.path.length < before;) {
    before = best.path.length
    // Every small size is tried, since a key, its message and the reply can only go together.
    for (let size = before >> 1; size > 0; size = size > 8 ? size >> 1 : size - 1) {
      for (let from = 0; from < best.path.length && performance.now() < deadline;) {
        const shorter = retry(best.path.toSpliced(from, size))
        if (shorter?.verdict === best.verdict && shorter.path.length < best.path.length) best = shorter
        else from += best.path.length > 200 ? Math.max(size, best.path.length >> 5) : size > 8 ? size : 1
      }
    }
  }
  return best
}
