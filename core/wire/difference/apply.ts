// The world's half: from a message and a difference to the next message. What has not changed is shared with the last.
import type { Message } from '../../protocol/message.js'
import { BadDifference, EDIT, FIRST_OWN, MOST_BITS, NEW_VALUE, numbersIn, SAME, signed, STEP } from './format.js'
import { moved } from './numbers.js'

type Fields = Readonly<Record<string, Message>>

/** The message that `difference` makes of `base`, or undefined if it is no difference from that. */
export function applyDifference(base: Message, difference: unknown): Message | undefined {
  if (!Array.isArray(difference) || typeof difference[0] !== 'string') return undefined
  const [next, isAllRead] = numbersIn(difference[0])
  let valuesRead = 1

  const nextValue = (): Message => (valuesRead < difference.length ? (difference[valuesRead++] as Message) : fail())

  function change(before: Message): Message {
    const head = next()
    if (head === NEW_VALUE) return nextValue()
    if (head === SAME) return before
    if (typeof before === 'number') return finite(moved(before, head - FIRST_OWN))
    if (typeof before === 'boolean') return !before
    if (typeof before === 'string') return editText(before, head - FIRST_OWN)
    if (before === null) return fail()
    if (Array.isArray(before)) return head === EDIT ? editItems(before) : changeSome([...before], head - EDIT)
    const fields = before as Fields
    if (head === EDIT) return editFields(fields)
    return objectOf(Object.keys(fields), changeSome(Object.values(fields), head - EDIT))
  }

  function editText(before: string, start: number): string {
    const [end, middle] = [before.length - next(), nextValue()]
    return typeof middle === 'string' && start <= end ? before.slice(0, start) + middle + before.slice(end) : fail()
  }

  function changeSome(parts: Message[], bits: number): Message[] {
    if (parts.length > MOST_BITS || bits >= 2 ** parts.length) fail()
    for (let at = 0; at < parts.length; at++) if (bits & (1 << at)) parts[at] = change(parts[at] as Message)
    return parts
  }

  function editItems(frozen: readonly Message[]): Message[] {
    const before = [...frozen]
    const items: Message[] = []
    for (let from = 0; ;) {
      const step = next()
      const [kind, kept] = [step % STEP.kinds, Math.floor(step / STEP.kinds)]
      if (kept > 0 && from + kept > before.length) fail()
      for (const end = from + kept; from < end; from++) items.push(before[from] as Message)
      if (kind === STEP.end) return items
      if (kind === STEP.change) items.push(change(before[from++] ?? null))
      else if ((from += signed(next())) < 0) fail()
    }
  }

  function editFields(before: Fields): Message {
    const keys = change(Object.keys(before))
    if (!Array.isArray(keys) || !keys.every((key) => typeof key === 'string')) return fail()
    const values = change(valuesAt(keys, before))
    return Array.isArray(values) && values.length === keys.length ? objectOf(keys, values) : fail()
  }

  try {
    const message = change(base)
    return isAllRead() && valuesRead === difference.length ? message : undefined
  } catch (error) {
    if (error instanceof BadDifference) return undefined
    throw error
  }
}

/** What an object has for each of some keys, with null for those that it lacks. */
export const valuesAt = (keys: readonly string[], fields: Fields): Message[] =>
  keys.map((key) => (Object.hasOwn(fields, key) ? (fields[key] as Message) : null))

/** Assigning each field would go wrong for the key '__proto__'. */
const objectOf = (keys: readonly string[], values: readonly Message[]): Message =>
  Object.fromEntries(keys.map((key, at) => [key, values[at] as Message]))

const finite = (number: number): number => (Number.isFinite(number) ? number : fail())

function fail(): never {
  throw new BadDifference()
}
