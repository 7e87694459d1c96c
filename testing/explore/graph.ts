// The states that a search found and the ways between them, as plain numbers.

/**
 * States are numbered in the order found, so a lower number is never further from the start, which is 0.
 * The edges that leave state s are those from firstEdge[s] up to firstEdge[s + 1]. Only expanded states have any.
 */
export interface Graph {
  /** For each state, the state and the choice that first led to it. */
  readonly parent: number[]
  readonly via: number[]
  readonly firstEdge: number[]
  /** For each edge, where it leads and by which choice. No edge leads back to the state that it left. */
  readonly target: number[]
  readonly choice: number[]
  /** The states in which `finished` holds. */
  readonly finished: number[]
}

const at = (numbers: ArrayLike<number>, index: number): number => numbers[index] as number

export const emptyGraph = (): Graph => ({ parent: [], via: [], firstEdge: [0], target: [], choice: [], finished: [] })

/** The states on a shortest way from the start to `state`, the start left out. */
function statesTo({ parent }: Graph, state: number): readonly number[] {
  const states: number[] = []
  for (let here = state; here !== 0; here = at(parent, here)) states.push(here)
  return states.reverse()
}

/** The choices on that way. */
export const pathTo = (graph: Graph, state: number): readonly number[] =>
  statesTo(graph, state).map((each) => at(graph.via, each))

/** A run that can never finish: `path` leads to a trap, and `lap` goes once round it. A deadlock has no lap. */
export interface Trap {
  readonly path: readonly number[]
  readonly lap: readonly number[]
  /** After this many choices of the path, finishing is already impossible. */
  readonly doomedAfter: number
}

/** The nearest trap: a set of states that lead only to each other, none finished. An unexpanded state gets the benefit of the doubt. */
export function nearestTrap(graph: Graph): Trap | undefined {
  const count = graph.parent.length
  const markWaysTo = marker(graph)
  const hopeful = new Uint8Array(count)
  for (const state of graph.finished) markWaysTo(state, hopeful)
  for (let state = graph.firstEdge.length - 1; state < count; state++) markWaysTo(state, hopeful)

  // Each candidate leads to no earlier one. So one that leads to no later one either is the first state of a trap.
  const candidates: number[] = []
  const covered = hopeful.slice()
  for (let state = 0; state < count; state++) if (markWaysTo(state, covered)) candidates.push(state)
  const leadsOn = hopeful.slice()
  const trap = candidates
    .reverse()
    .filter((state) => markWaysTo(state, leadsOn))
    .at(-1)
  if (trap === undefined) return undefined

  const doomedAfter = [0, ...statesTo(graph, trap)].findIndex((state) => hopeful[state] === 0)
  return { path: pathTo(graph, trap), lap: shortestLap(graph, trap), doomedAfter }
}

/** Gives a function that marks a state and all that lead to it, and says whether that state was still unmarked. */
function marker({ parent, firstEdge, target }: Graph): (state: number, marks: Uint8Array) => boolean {
  // The edges into each state, as a linked list.
  const firstIn = new Int32Array(parent.length).fill(-1)
  const nextIn = new Int32Array(target.length)
  const source = new Int32Array(target.length)
  for (let state = 0; state < firstEdge.length - 1; state++) {
    for (let edge = at(firstEdge, state); edge < at(firstEdge, state + 1); edge++) {
      source[edge] = state
      nextIn[edge] = at(firstIn, at(target, edge))
      firstIn[at(target, edge)] = edge
    }
  }
  return (state, marks) => {
    if (marks[state] === 1) return false
    marks[state] = 1
    const waiting = [state]
    for (let here = waiting.pop(); here !== undefined; here = waiting.pop()) {
      for (let edge = at(firstIn, here); edge !== -1; edge = at(nextIn, edge)) {
        if (marks[at(source, edge)] === 0) waiting.push(at(source, edge))
        marks[at(source, edge)] = 1
      }
    }
    return true
  }
}

/** The choices on a shortest way from a state back to itself, or none when there is no way. */
function shortestLap({ firstEdge, target, choice }: Graph, start: number): readonly number[] {
  type Way = { readonly choice: number; readonly before: Way } | null
  const ways = new Map<number, Way>([[start, null]])
  for (const [state, before] of ways) {
    for (let edge = at(firstEdge, state); edge < at(firstEdge, state + 1); edge++) {
      const way: Way = { choice: at(choice, edge), before }
      if (!ways.has(at(target, edge))) ways.set(at(target, edge), way)
      if (at(target, edge) !== start) continue
      const lap: number[] = []
      for (let back: Way = way; back !== null; back = back.before) lap.push(back.choice)
      return lap.reverse()
    }
  }
  return []
}
