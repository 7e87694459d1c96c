// The server's half: what differs between two messages. Parts that are `===` are not looked into.
import { itemsOf, type Message } from '../../protocol/message.js'
import { valuesAt } from './apply.js'
import { digitsOf, EDIT, FIRST_OWN, MOST_BITS, NEW_VALUE, SAME, STEP, unsigned } from './format.js'
import { sourceFinder } from './line-up.js'
import { moveBetween } from './numbers.js'

type Fields = Readonly<Record<string, Message>>

/** A change's numbers, and the JSON of its new values with a comma before each. Undefined stands for no change. */
type Change = { readonly numbers: string; readonly values: string } | undefined

/** A shorter text is sent whole. */
const WORTH_EDITING = 32

const UNCHANGED = { numbers: digitsOf(SAME), values: '' }

const newValue = (json: string): Change => ({ numbers: digitsOf(NEW_VALUE), values: `,${json}` })
const only = (head: number): Change => ({ numbers: digitsOf(head), values: '' })
const textOf = ({ numbers, values }: Change = UNCHANGED): string => `["${numbers}"${values}]`

/** The difference that makes any message into the one with this JSON. */
export const wholeDifference = (json: string): string => textOf(newValue(json))

/**
 * Gives a function from two messages to the JSON of their difference. It remembers what it found in large parts, so
 * views that hold the same list share the work.
 */
export function differenceFinder(): (base: Message, message: Message) => string {
  const known = new Map<object, { readonly before: object; readonly change: Change }>()

  function change(before: Message, after: Message): Change {
    if (before === after) return undefined
    if (typeof before === 'number' && typeof after === 'number') {
      const move = moveBetween(before, after)
      if (move !== undefined) return only(FIRST_OWN + move)
    } else if (typeof before === 'boolean' && typeof after === 'boolean') return only(FIRST_OWN)
    else if (typeof before === 'string' && typeof after === 'string' && after.length >= WORTH_EDITING)
      return editText(before, after)
    else if (isObject(before) && isObject(after) && Array.isArray(before) === Array.isArray(after)) {
      const found = known.get(after)
      if (found?.before === before) return found.change
      return Array.isArray(after)
        ? changeItems(before as Message[], after)
        : changeFields(before as Fields, after as Fields)
    }
    return newValue(JSON.stringify(after))
  }

  function remembered(before: object, after: object, change: Change): Change {
    known.set(after, { before, change })
    return change
  }

  function changeItems(before: readonly Message[], after: readonly Message[]): Change {
    const isShort = before.length === after.length && after.length <= MOST_BITS
    return isShort ? changeSome(before, after) : remembered(before, after, editItems(itemsOf(before), itemsOf(after)))
  }

  function changeFields(before: Fields, after: Fields): Change {
    const [keysBefore, keys] = [Object.keys(before), Object.keys(after)]
    const hasSameKeys = keys.length === keysBefore.length && keys.every((key, at) => key === keysBefore[at])
    if (hasSameKeys && keys.length <= MOST_BITS) return changeSome(Object.values(before), Object.values(after))

    const ofKeys = hasSameKeys ? undefined : changeItems(keysBefore, keys)
    const ofValues = changeItems(valuesAt(keys, before), Object.values(after))
    const [first, second] = [ofKeys ?? UNCHANGED, ofValues ?? UNCHANGED]
    const numbers = digitsOf(EDIT) + first.numbers + second.numbers
    return remembered(before, after, (ofKeys ?? ofValues) && { numbers, values: first.values + second.values })
  }

  function changeSome(before: readonly Message[], after: readonly Message[]): Change {
    let [bits, numbers, values] = [0, '', '']
    for (let at = 0; at < after.length; at++) {
      const part = change(before[at] as Message, after[at] as Message)
      if (part === undefined) continue
      bits |= 1 << at
      numbers += part.numbers
      values += part.values
    }
    return bits === 0 ? undefined : { numbers: digitsOf(EDIT + bits) + numbers, values }
  }

  function editItems(before: readonly Message[], after: readonly Message[]): Change {
    const sourceOf = sourceFinder(before, after)
    let [from, kept, numbers, values] = [0, 0, '', '']
    function step(kind: number, rest: string): void {
      numbers += digitsOf(kept * STEP.kinds + kind) + rest
      kept = 0
    }
    for (let at = 0; at < after.length; at++, from++) {
      const item = after[at] as Message
      if (before[from] !== item) {
        const source = sourceOf(at, from)
        if (source !== from) step(STEP.jump, digitsOf(unsigned(source - from)))
        from = source
      }
      const part = from < before.length ? change(before[from] as Message, item) : newValue(JSON.stringify(item))
      if (part === undefined) kept++
      else {
        step(STEP.change, part.numbers)
        values += part.values
      }
    }
    if (numbers === '' && kept === before.length) return undefined
    step(STEP.end, '')
    return { numbers: digitsOf(EDIT) + numbers, values }
  }

  return (base, message) => textOf(change(base, message))
}

const isObject = (value: Message): value is Message & object => typeof value === 'object' && value !== null

/** Keeps how a text begins and ends. */
function editText(before: string, after: string): Change {
  const most = Math.min(before.length, after.length)
  let [start, end] = [0, 0]
  while (start < most && before[start] === after[start]) start++
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++
  const middle = after.slice(start, after.length - end)
  return { numbers: digitsOf(FIRST_OWN + start) + digitsOf(end), values: `,${JSON.stringify(middle)}` }
}
