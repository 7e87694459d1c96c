// What a sequence diagram says about one step.
import type { Fold } from '../../core/program/fold-ticks.js'
import { type IWorld, iworldName } from '../../core/protocol/iworld.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { eventSentence } from '../../core/text/events.js'
import { listed, printable, show } from '../../core/text/show.js'
import { type Sent, type Step, UNIVERSE } from './trace.js'

/** About how many characters of a message or a state are shown. */
export const ROOM = 160

/** A step with its number in the trace, and the step before it in its lane. */
export interface NumberedStep {
  readonly step: Step
  readonly number: number
  readonly before: Step | undefined
}

/** One thing that came of an event. A 'send' or a 'drop' has the lanes that it went `to`. */
export interface Detail {
  readonly kind: 'state' | 'send' | 'drop' | 'note' | 'fault'
  readonly text: string
  readonly to?: readonly string[]
}

/** In a live room two worlds can share a name, so there each keeps its number. */
export const nameFor = (world: IWorld, oneSided: boolean): string => (oneSided ? world : iworldName(world))

/** What happened. */
export function titleOf({ last, count }: Fold<NumberedStep>, oneSided: boolean): string {
  const { who, event } = last.step
  const told = 'world' in event ? { ...event, world: nameFor(event.world, oneSided) } : { ...event, count }
  return eventSentence(who, told, ROOM)
}

/** What came of it. */
export function detailsOf(
  { first: { before }, last: { step } }: Fold<NumberedStep>,
  laneOf: (who: string) => string,
): readonly Detail[] {
  const { who, event, sent, dropped, ended, notes, fault } = step
  const lines = (kind: Detail['kind'], text: string): Detail[] =>
    text.split('\n').map((line) => ({ kind, text: printable(line) }))
  const lanes = (names: readonly string[]): readonly string[] => [...new Set(names.map(laneOf))]
  const change = fault === undefined ? describeChange(before, step) : undefined
  const isNews = ended && !before?.ended && !fault && event.type !== 'leave'
  const ending = who === UNIVERSE ? 'the room ends' : event.type === 'disconnect' ? undefined : 'stops'

  return [
    ...(change === undefined ? [] : [{ kind: 'state', text: change } as const]),
    ...broadcasts(sent).map(({ to, text }): Detail => {
      return { kind: 'send', to: lanes(to), text: who === UNIVERSE ? `sends ${some(to)}: ${text}` : `sends ${text}` }
    }),
    ...(dropped.length === 0 ? [] : [{ kind: 'drop', to: lanes(dropped), text: `drops ${some(dropped)}` } as const]),
    ...(isNews && ending !== undefined ? lines('note', ending) : []),
    ...notes.flatMap((note) => lines('note', note)),
    ...(fault === undefined ? [] : lines('fault', `FAULT ${fault.split('\n')[0]}`)),
  ]
}

/** The same message to several worlds in a row is told once. */
function broadcasts(sent: readonly Sent[]): readonly { readonly to: readonly string[]; readonly text: string }[] {
  const groups: { to: string[]; json: string; text: string }[] = []
  for (const { to, message } of sent) {
    const json = JSON.stringify(message)
    const group = groups.at(-1)
    if (group?.json === json && !group.to.includes(to)) group.to.push(to)
    else groups.push({ to: [to], json, text: show(message, ROOM) })
  }
  return groups
}

function some(names: readonly string[]): string {
  return printable(listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names, 'and'))
}

/** The new state, if it looks new. Of a large object, only the fields that changed. */
function describeChange(before: Step | undefined, { state, text }: Step): string | undefined {
  if (text !== undefined) return text === before?.text ? undefined : `state: ${printable(text.slice(0, ROOM))}`
  const old = before?.state
  const looksSame = (a: unknown, b: unknown): boolean => a === b || show(a, 10 * ROOM) === show(b, 10 * ROOM)
  if (looksSame(old, state)) return undefined
  const whole = show(state, ROOM)
  const hasSameFields = isPlainObject(state) && isPlainObject(old) && looksSame(Object.keys(old), Object.keys(state))
  if (whole.length <= 50 || !hasSameFields) return `state: ${whole}`
  const changed = Object.entries(state).filter(([field, value]) => !looksSame(old[field], value))
  return `state: { …, ${show(Object.fromEntries(changed), ROOM).slice(2)}`
}
