// What a sequence diagram says about one step.
import { type IWorld, iworldName } from '../../core/protocol/iworld.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { listed, printable, show } from '../../core/text/show.js'
import { type Sent, type Step, UNIVERSE } from './trace.js'

/** About how many characters of a message or a state are shown. */
export const ROOM = 160

/** A step that is worth a row: its number, the state before it, and how many ticks it stands for. */
export interface Beat {
  readonly step: Step
  readonly number: number
  readonly before: Step | undefined
  readonly count: number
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
export function titleOf({ step: { who, event }, count }: Beat, oneSided: boolean): string {
  const name = printable(who)
  if ('world' in event) {
    const from = printable(nameFor(event.world, oneSided))
    if (event.type === 'message') return `${name} receives from ${from}: ${show(event.message, ROOM)}`
    return event.type === 'new' ? `${from} joins` : `${name} hears that ${from} has left`
  }
  switch (event.type) {
    case 'start':
      return `${name} starts`
    case 'tick':
      return count === 1 ? `${name} ticks` : `${name} ticks ${count} times`
    case 'key':
      return `${name} presses ${show(event.key)}`
    case 'release':
      return `${name} releases ${show(event.key)}`
    case 'mouse':
      return `${name} has ${event.kind} at ${event.x}, ${event.y}`
    case 'resize':
      return `${name} is resized to ${event.width} by ${event.height}`
    case 'connect':
      return `${name} is connected as ${printable(event.me)}`
    case 'receive':
      return `${name} receives ${show(event.message, ROOM)}`
    case 'disconnect':
      return `${name} is disconnected`
    case 'send':
      return `${name} sends a raw message`
    case 'update':
      return `${name} is updated by its page`
    case 'leave':
      return `${name} leaves`
  }
}

/** What came of it. */
export function detailsOf({ step, before }: Beat, laneOf: (who: string) => string): readonly Detail[] {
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
