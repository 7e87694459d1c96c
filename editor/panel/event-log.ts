// What has happened to a world so far. It is bounded: the oldest steps are forgotten.
import { kindOf } from '../../core/kind.js'
import { type Fold, foldTicks } from '../../core/program/fold-ticks.js'
import { History, type Point } from '../../core/program/history.js'
import type { Message } from '../../core/protocol/message.js'
import { eventLabel } from '../../core/text/events.js'
import { show } from '../../core/text/show.js'
import type { WorldEvent, WorldMoment } from '../../world/step.js'
import type { Printout } from './printout.js'

/** An event and the moment it led to. The first entry of a run has no event, and the number 0. */
export interface Entry extends Point {
  readonly event?: WorldEvent
  readonly sent?: Message
  readonly moment: WorldMoment<unknown>
  /** What was printed in this step. toDraw adds to it later, when the moment is drawn. */
  readonly printed?: Printout
  /** When it happened, in milliseconds on any clock. */
  readonly time: number
  /** How many parts all states up to it have made. */
  readonly weight: number
}

type NewEntry = Omit<Entry, 'number' | 'weight'>

/** A log holds at most this many steps, and fewer when each one makes a large new state. */
export const LIMITS = { steps: 2000, weight: 4_000_000 }

/** It keeps every step and replays none, since a world's handlers may use the page around it. */
export const emptyLog = (): History<Entry> => new History({ most: LIMITS.steps, keep: 'near' })

/** Adds a step, and gives whether it did. A tick or a move of the mouse that did nothing is left out. */
export function record(log: History<Entry>, step: NewEntry): boolean {
  const last = log.points.at(-1)
  if (last !== undefined && isIdle(step, last.moment)) return false
  const weight = (last?.weight ?? 0) + newParts(step.moment.state, last?.moment.state) + newParts(step.event, undefined)
  log.add({ ...step, number: last === undefined ? 0 : last.number + 1, weight })
  const isTooOld = (old: Entry): boolean => weight - old.weight >= LIMITS.weight
  if (isTooOld(log.points[0] as Entry)) log.forget(isTooOld)
  return true
}

const hasPrinted = ({ printed }: NewEntry): boolean => (printed?.count ?? 0) > 0

function isIdle(step: NewEntry, before: WorldMoment<unknown>): boolean {
  const { event, sent, moment } = step
  if (hasPrinted(step)) return false
  if (sent !== undefined || !Object.is(moment.state, before.state) || moment.status !== before.status) return false
  return event?.type === 'tick' || (event !== undefined && isHover(event))
}

/** The rows of the list of events, oldest first. */
export const rowsOf = (entries: readonly Entry[]): readonly Fold<Entry>[] =>
  foldTicks(entries, (entry) =>
    entry.event?.type === 'tick' && entry.sent === undefined && !hasPrinted(entry) ? 'world' : undefined,
  )

/** "key 'left'", "12 ticks", "receive ['deal', 3], sent 'ready'". */
export function describeRow({ last: { event, sent }, count }: Pick<Fold<Entry>, 'last' | 'count'>): string {
  const label = eventLabel(event?.type === 'tick' ? { ...event, count } : (event ?? { type: 'start' }))
  return sent === undefined ? label : `${label}, sent ${show(sent)}`
}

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
