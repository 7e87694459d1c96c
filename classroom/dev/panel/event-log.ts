// What has happened to a world so far. It is bounded: the oldest steps are forgotten.
import { kindOf } from '../../../core/kind.js'
import type { Message } from '../../../core/protocol/message.js'
import type { WorldEvent, WorldMoment } from '../../../world/step.js'

/** An event and the moment it led to. The first step of a run has no event. */
export interface Step {
  readonly event?: WorldEvent
  readonly sent?: Message
  readonly moment: WorldMoment<unknown>
  /** When it happened, in milliseconds on any clock. */
  readonly time: number
}

/** A step in a history. Steps are numbered from 0. `weight` is how many parts all states up to it have made. */
export interface Entry extends Step {
  readonly number: number
  readonly weight: number
}

/** The latest steps, oldest first. */
export type History = readonly Entry[]

/** A history holds at most this many steps, and fewer when each one makes a large new state. */
export const LIMITS = { steps: 2000, weight: 4_000_000 }

/** `history` with one more step. A tick or a move of the mouse that did nothing is left out. */
export function record(history: History, step: Step): History {
  const last = history.at(-1)
  if (last !== undefined && isIdle(step, last.moment)) return history
  const weight = (last?.weight ?? 0) + newParts(step.moment.state, last?.moment.state) + newParts(step.event, undefined)
  const entry = { ...step, number: last === undefined ? 0 : last.number + 1, weight }
  const all = history.concat(entry)
  return all.slice(
    all.findIndex((old) => entry.number - old.number < LIMITS.steps && weight - old.weight < LIMITS.weight),
  )
}

function isIdle({ event, sent, moment }: Step, before: WorldMoment<unknown>): boolean {
  if (sent !== undefined || !Object.is(moment.state, before.state) || moment.status !== before.status) return false
  return event?.type === 'tick' || (event !== undefined && isHover(event))
}

/** A line of the list of events: one step, or several ticks in a row. */
export interface Run {
  readonly last: Entry
  readonly count: number
}

/** A history with its ticks gathered, so that they do not drown the other events. */
export function runsOf(history: History): readonly Run[] {
  const runs: Run[] = []
  for (const last of history) {
    const before = runs.at(-1)
    const joins = before !== undefined && isQuietTick(before.last) && isQuietTick(last)
    runs[runs.length - Number(joins)] = { last, count: joins ? before.count + 1 : 1 }
  }
  return runs
}

const isQuietTick = ({ event, sent }: Step): boolean => event?.type === 'tick' && sent === undefined

/** Whether an event is the mouse moving about with no button down. */
export const isHover = (event: WorldEvent): boolean =>
  event.type === 'mouse' && ['move', 'enter', 'leave'].includes(event.kind)

/** Counting stops here, which also ends the walk round a cycle. Such a step is taken to be ten times as heavy. */
const MOST_COUNTED = 50_000

/** Roughly how many parts of `value` are not shared with the same place in `before`. */
function newParts(value: unknown, before: unknown): number {
  const waiting: (readonly [unknown, unknown])[] = [[value, before]]
  let count = 0
  for (let pair = waiting.pop(); pair !== undefined; pair = waiting.pop()) {
    const [parts, oldParts] = [partsOf(pair[0]), partsOf(pair[1])]
    count += parts.length
    if (count > MOST_COUNTED) return Math.max(count, MOST_COUNTED * 10)
    parts.forEach((part, at) => typeof part === 'object' && part !== oldParts[at] && waiting.push([part, oldParts[at]]))
  }
  return count
}

function partsOf(value: unknown): readonly unknown[] {
  if (typeof value !== 'object' || value === null || kindOf(value) === 'Image') return []
  if (Array.isArray(value)) return value
  return value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value)
}
