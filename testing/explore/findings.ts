import type { Programs } from '../simulate/programs.js'
import type { Network } from '../simulate/network.js'
import { attempt, type Choice } from './choices.js'
import { nearestTrap, type Trap } from './graph.js'
import type { Settings } from './options.js'
import { type Problem, type Search, search, type Space } from './search.js'

/** A run that goes wrong. */
export type Finding = ({ readonly verdict: 'broken' } & Problem) | ({ readonly verdict: 'stuck' } & Trap)

/** How many states are spent on seeing whether a trap is only the bound's doing. */
const SECOND_LOOK = 20_000

/** What a search from `start` found. It is 'bound' for a trap that more messages in flight would get out of. */
export function findingOf(
  space: Space,
  start: Network,
  { graph, problem, wasBounded }: Search,
): Finding | 'bound' | undefined {
  if (problem !== undefined) return { verdict: 'broken', ...problem }
  const trap = space.settings.finished && nearestTrap(graph)
  if (trap === undefined) return undefined
  if (!wasBounded) return { verdict: 'stuck', ...trap }

  const { inFlight, maxStates } = space.settings
  const wider: Settings = {
    ...space.settings,
    inFlight: 2 * inFlight + 2,
    maxStates: Math.min(SECOND_LOOK, 20 * maxStates),
    always: undefined,
    onProgress: undefined,
  }
  const inTrap = trap.path.reduce(
    (network, choice) => follow(space, space.memory.programs, network, choice) ?? network,
    start,
  )
  return search({ ...space, settings: wider }, inTrap).graph.finished.length > 0
    ? 'bound'
    : { verdict: 'stuck', ...trap }
}

function follow(
  { choices, settings }: Space,
  programs: Programs,
  network: Network,
  choice: number,
): Network | undefined {
  const next = attempt(programs, settings, network, choices[choice] as Choice)
  return typeof next === 'object' ? next.network : undefined
}
