// How far an edit has got, and the one place where properties change.
import { listenersTo, objectFor } from './attachments.js'
import type { Change, Id, Listener, Model } from './model.js'
import { type Properties, sameValue, valueIn, withValue } from './properties.js'
import { withObject } from './query.js'
import { lengthen, type Link } from './refusal.js'
import type { Heard, Scripts } from './scripts.js'

/** A change that a view listens for. */
export type Notice = Change & { readonly view: string }

/** A list that grows without being copied, latest first. */
type Stack<T> = { readonly top: T; readonly rest: Stack<T> } | null

/** A listener that is due to run. `chain` ends with it. */
type Due = { readonly script: string; readonly change: Heard; readonly chain: readonly Link[] }

/** `chain` holds the listeners now at work, outermost first. While `deferring`, those that fall `due` wait. */
export type Progress = {
  readonly model: Model
  readonly scripts: Scripts
  readonly notices: Stack<Notice>
  readonly chain: readonly Link[]
  readonly deferring: boolean
  readonly due: Stack<Due>
}

/**
 * Stores what is `wanted`, each property as `vet` would have it. Views are given notices, and after-listeners fall due
 * but do not run. If nothing changes, the result is `progress` itself.
 */
export function changeObject(
  progress: Progress,
  caller: 'set' | 'add' | 'remove',
  id: Id,
  wanted: Properties,
  vet: (change: Change, listener: Listener) => Change,
): Progress {
  const removing = caller === 'remove'
  const object = objectFor(caller, progress.model, id)
  const proposed = { ...object.properties, ...wanted }
  const known = removing ? object.properties : proposed
  let { properties } = object
  let { notices, due } = progress

  for (const property of Object.keys(wanted)) {
    const asked: Change = { id, property, from: valueIn(object.properties, property), to: wanted[property] }
    if (sameValue(asked.from, asked.to)) continue
    const listeners = listenersTo(progress.model, object, proposed, property)
    const vetted = listeners.reduce((change, listener) => vet(change, listener), asked)
    const change = removing ? asked : vetted
    if (sameValue(change.from, change.to)) continue

    properties = withValue(properties, property, change.to)
    for (const listener of listeners) {
      if ('view' in listener) notices = { top: { ...change, view: listener.view }, rest: notices }
      if (!('after' in listener)) continue
      const chain = lengthen(progress.chain, listener.after, change)
      due = { top: { script: listener.after, change: { ...change, properties: known }, chain }, rest: due }
    }
  }
  if (properties === object.properties && !removing) return progress
  const model = withObject(progress.model, id, removing ? undefined : { ...object, properties })
  return { ...progress, model, notices, due }
}

export function oldestFirst<T>(stack: Stack<T>): readonly T[] {
  const items: T[] = []
  for (let node = stack; node !== null; node = node.rest) items.push(node.top)
  return items.reverse()
}
