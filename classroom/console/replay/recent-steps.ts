// The last few steps of a room, and their diagram. Its cost is bounded however large the room or its messages.
import * as E from 'fp-ts/lib/Either.js'
import { addToFolds, type Fold } from '../../../core/program/fold-ticks.js'
import type { Message } from '../../../core/protocol/message.js'
import { eventSentence } from '../../../core/text/events.js'
import { counted, show } from '../../../core/text/show.js'
import { roomDiagram, type RoomStep } from '../../../testing/diagram/journal.js'
import type { Diagram } from '../../../testing/diagram/layout.js'
import { UNIVERSE } from '../../../testing/diagram/trace.js'
import type { Runner } from '../../../universe/runner.js'
import type { Transition } from '../../../universe/room-rules.js'

interface NumberedTransition {
  readonly number: number
  readonly step: Transition<unknown>
}

/** One row of a room's diagram. */
export type RecentStep = Fold<NumberedTransition>

export const MOST_RECENT = 24

/** Of a step with more mail than `all`, only `sample` messages are drawn. */
const MAILS = { all: 8, sample: 4 }

/** A diagram shows no more characters of a message or a state than this. */
const ROOM = 160

function quietClock({ step: { event, outcome, fault } }: NumberedTransition): string | undefined {
  const isQuiet = !fault && outcome.mails.length + outcome.disconnects.length + outcome.notes.length === 0
  return event.type === 'tick' && isQuiet ? UNIVERSE : undefined
}

/** Adds a step to the end of `recent`, and lets the oldest go. It runs inside a live room's loop. */
export function addRecent(recent: RecentStep[], number: number, step: Transition<unknown>): void {
  addToFolds(recent, { number, step }, quietClock)
  if (recent.length > MOST_RECENT) recent.shift()
}

/** What toText says of a state, or what went wrong with it. Undefined if the universe has no toText. */
export function textOf(runner: Runner, state: unknown): string | undefined {
  const text = runner.text(state)
  return E.isRight(text) ? text.right : text.left.message
}

/** A step as a diagram takes it, with all of its mail. */
export function roomStep(runner: Runner, { event, outcome, fault }: Transition<unknown>): RoomStep {
  const { mails, disconnects, notes, moment } = outcome
  const text = textOf(runner, moment.state) ?? show(moment.state, ROOM)
  return { event, mails, disconnects, notes, text, fault: fault?.message }
}

/** The diagram of a few steps, with a sample of the mail where there is much. */
export function recentDiagram(runner: Runner, recent: readonly RecentStep[]): Diagram {
  const diagram = roomDiagram(recent.map(({ last }) => abridged(roomStep(runner, last.step))))
  const rows = diagram.rows.map((row) => {
    const { last, count } = recent[row.step] as RecentStep
    const title = count > 1 ? eventSentence(UNIVERSE, { type: 'tick', count }) : row.title
    return { ...row, step: last.number, title }
  })
  return { ...diagram, rows, skipped: (recent[0]?.first.number ?? 1) - 1 }
}

function abridged(step: RoomStep): RoomStep {
  const [mails, moreMail] = sample(step.mails ?? [], (more) => `and sends ${counted(more, 'more message')}`)
  const [disconnects, moreDrops] = sample(step.disconnects ?? [], (more) => `and drops ${more} more`)
  const [notes, moreNotes] = sample(step.notes ?? [], (more) => `and ${counted(more, 'more note')}`)
  return {
    ...step,
    mails: mails.map(({ to, message }) => ({ to, message: beginningOf(message) })),
    disconnects,
    notes: [...moreMail, ...moreDrops, ...notes, ...moreNotes],
    fault: step.fault?.slice(0, 4 * ROOM),
  }
}

/** A short list as it is; or the start of a long one, and a note about the rest. */
function sample<T>(items: readonly T[], note: (more: number) => string): readonly [readonly T[], readonly string[]] {
  return items.length <= MAILS.all ? [items, []] : [items.slice(0, MAILS.sample), [note(items.length - MAILS.sample)]]
}

/** A message without the parts that a diagram would have no room for. */
function beginningOf(whole: Message): Message {
  let left = ROOM
  const cut = (message: Message): Message => {
    left--
    if (typeof message === 'string') return message.slice(0, 2 * ROOM)
    if (typeof message !== 'object' || message === null) return message
    const parts = Object.entries(Array.isArray(message) ? message.slice(0, ROOM) : message).slice(0, ROOM)
    const kept = parts.flatMap(([key, part]) => (left > 0 ? [[key, cut(part as Message)] as const] : []))
    return Array.isArray(message) ? kept.map(([, part]) => part) : Object.fromEntries(kept)
  }
  return cut(whole)
}
