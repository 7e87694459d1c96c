// Breadth-first search of every order in which things could happen. The first problem that it meets is a nearest one.
import type { Network } from '../simulate/network.js'
import { attempt, type Choice, isFinished, violation } from './choices.js'
import { emptyGraph, type Graph, pathTo } from './graph.js'
import type { Memory } from './memory.js'
import type { Settings } from './options.js'
import { States } from './states.js'
import { node } from '../simulate/node-modules.js'

/** What is searched. */
export interface Space {
  readonly memory: Memory
  readonly choices: readonly Choice[]
  readonly settings: Settings
}

/** Something broken, and the choices (as indexes) that lead to it. */
export interface Problem {
  readonly path: readonly number[]
  readonly reason: string
}

export interface Search {
  readonly graph: Graph
  /** Moves that led from a state to a different one. */
  readonly transitions: number
  readonly problem?: Problem
  /** The limit that stopped it short, if one did. */
  readonly limit?: 'states' | 'time' | 'memory'
  /** Whether the bound on messages in flight ever held a move back. */
  readonly wasBounded: boolean
}

const PROGRESS_MS = 200

export function search({ memory, choices, settings }: Space, start: Network): Search {
  const { programs } = memory
  const graph = emptyGraph()
  const states = new States(memory, start.clients.length)
  const deadline = performance.now() + settings.maxSeconds * 1000
  let progressDue = performance.now() + PROGRESS_MS
  let transitions = 0
  let wasBounded = false
  const end = (why: Pick<Search, 'problem' | 'limit'>): Search => ({ graph, transitions, wasBounded, ...why })

  /** Takes in a new state, and says what is wrong with it. */
  function add(state: number, network: Network, parent: number, via: number): string | undefined {
    graph.parent.push(parent)
    graph.via.push(via)
    const reason = violation(programs, settings, network)
    if (reason === undefined && isFinished(programs, settings, network)) graph.finished.push(state)
    return reason
  }

  /** Reports progress, and says whether time or memory has run out. */
  function lookUp(): Search['limit'] {
    const now = performance.now()
    if (now > deadline) return 'time'
    if (now < progressDue) return undefined
    progressDue = now + PROGRESS_MS
    settings.onProgress?.({ states: graph.parent.length, transitions, randomRuns: 0 })
    return isMemoryShort(memory, graph) ? 'memory' : undefined
  }

  const atStart = add(states.numberOf(start), start, 0, 0)
  if (atStart !== undefined) return end({ problem: { path: [], reason: atStart } })

  for (let state = 0; state < graph.parent.length; state++) {
    const limit = state % 16 === 0 ? lookUp() : undefined
    if (limit !== undefined) return end({ limit })

    const network = states.expand(state)
    for (let choice = 0; choice < choices.length; choice++) {
      const next = attempt(programs, settings, network, choices[choice] as Choice)
      wasBounded ||= next === 'held'
      if (next === undefined || next === 'held') continue

      let reason = next.problem
      const target = states.numberOf(next.network)
      if (reason === undefined && target === graph.parent.length) {
        if (target >= settings.maxStates) return end({ limit: 'states' })
        reason = add(target, next.network, state, choice)
      }
      if (reason !== undefined) return end({ problem: { path: [...pathTo(graph, state), choice], reason } })
      if (target === state) continue
      transitions++
      // Edges serve only to find traps.
      if (settings.finished === undefined) continue
      graph.target.push(target)
      graph.choice.push(choice)
    }
    graph.firstEdge.push(graph.target.length)
  }
  return end({})
}

/** A page cannot see its heap, and may be on a Chromebook. It stops when it reckons to hold so many bytes. */
const MOST_BYTES_IN_A_PAGE = 400_000_000

/** Roughly what a search holds. */
const reckonBytes = (memory: Memory, { parent, target }: Graph): number =>
  memory.bytes() + 100 * parent.length + 24 * target.length

/** A search whose states grow without end must stop, and say so, before it runs out of memory. */
function isMemoryShort(memory: Memory, graph: Graph): boolean {
  if (node === undefined) return reckonBytes(memory, graph) > MOST_BYTES_IN_A_PAGE
  const heap = node.v8.getHeapStatistics()
  return heap.used_heap_size + heap.external_memory > 0.7 * heap.heap_size_limit
}
