// Breadth-first search of every order in which things could happen. The first problem that it meets is a nearest one.
import type { Network } from '../network.js'
import { attempt, type Choice, isFinished, violation } from './choices.js'
import { emptyGraph, type Graph, pathTo } from './graph.js'
import type { Memory } from './memory.js'
import type { Settings } from './options.js'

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

/** A search whose states grow without end must stop before Node runs out of memory. */
const MOST_BYTES = 600e6
/** A Map holds about twice this many. */
const MOST_STATES = 8e6
const PROGRESS_MS = 200

export function search({ memory, choices, settings }: Space, start: Network): Search {
  const { cast } = memory
  const graph = emptyGraph()
  const numbers = new Map<string, number>()
  const waiting: (Network | undefined)[] = []
  const deadline = performance.now() + settings.maxSeconds * 1000
  const mostBytes = memory.size() + MOST_BYTES
  let progressDue = performance.now() + PROGRESS_MS
  let transitions = 0
  let wasBounded = false
  const end = (why: Pick<Search, 'problem' | 'limit'>): Search => ({ graph, transitions, wasBounded, ...why })

  /** Numbers a new state, and says what is wrong with it. */
  function add(key: string, network: Network, parent: number, via: number): string | undefined {
    const state = numbers.size
    numbers.set(key, state)
    waiting.push(network)
    graph.parent.push(parent)
    graph.via.push(via)
    const reason = violation(cast, settings, network)
    if (reason === undefined && isFinished(cast, settings, network)) graph.finished.push(state)
    return reason
  }

  const atStart = add(memory.keyOf(start), start, 0, 0)
  if (atStart !== undefined) return end({ problem: { path: [], reason: atStart } })

  for (let state = 0; state < waiting.length; state++) {
    const now = performance.now()
    if (now > deadline) return end({ limit: 'time' })
    if (memory.size() > mostBytes || numbers.size > MOST_STATES) return end({ limit: 'memory' })
    if (now > progressDue) {
      progressDue = now + PROGRESS_MS
      settings.onProgress?.({ states: numbers.size, transitions, randomRuns: 0 })
    }

    const network = waiting[state] as Network
    waiting[state] = undefined
    for (let choice = 0; choice < choices.length; choice++) {
      const next = attempt(cast, settings, network, choices[choice] as Choice)
      wasBounded ||= next === 'held'
      if (next === undefined || next === 'held') continue

      let reason = next.problem
      const key = memory.keyOf(next.network)
      const target = numbers.get(key) ?? numbers.size
      if (reason === undefined && target === numbers.size) {
        if (target >= settings.maxStates) return end({ limit: 'states' })
        reason = add(key, next.network, state, choice)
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
