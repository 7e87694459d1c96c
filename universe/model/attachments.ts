// Adding listeners and actions to a model, taking them away, and finding the listeners that a change concerns.
import { wrongArgument } from '../../core/text/arguments.js'
import { findNonJson, isPlainObject } from '../../core/protocol/message.js'
import { listed, show } from '../../core/text/show.js'
import {
  type Action,
  type Attachments,
  type GameObject,
  type Id,
  isAimedAt,
  type Listener,
  type Model,
  type Target,
} from './model.js'
import { type Properties, sameValue } from './properties.js'
import { withObject } from './query.js'
import { lookUp } from './trie.js'

/** The object that `caller` was asked to work on, which must exist. */
export function objectFor(caller: string, model: Model, id: Id): GameObject {
  const object = typeof id === 'string' ? lookUp(model.objects, id) : undefined
  if (object === undefined) throw new TypeError(`${caller}: expects the id of an object, but was given ${show(id)}.`)
  return object
}

export const withListener = (model: Model, listener: Listener): Model =>
  reattach('addListener', model, listener.on, ({ listeners }) => ({
    listeners: listeners.some((other) => sameValue(other, listener)) ? listeners : [...listeners, listener],
  }))

export const withoutListener = (model: Model, listener: Listener): Model =>
  reattach('removeListener', model, listener.on, ({ listeners }) => ({
    listeners: listeners.filter((other) => !sameValue(other, listener)),
  }))

export const withAction = (model: Model, action: Action): Model =>
  reattach('addAction', model, action.on, ({ actions }) => ({
    actions: [...otherActions(actions, action.on, action.key), action],
  }))

export const withoutAction = (model: Model, on: Target, key: string): Model =>
  reattach('removeAction', model, on, ({ actions }) => ({ actions: otherActions(actions, on, key) }))

const otherActions = (actions: readonly Action[], on: Target, key: string): readonly Action[] =>
  actions.filter((other) => other.key !== key || !sameValue(other.on, on))

/** The model with the attachments of `target` revised. */
function reattach(
  caller: string,
  model: Model,
  target: Target,
  revise: (old: Attachments) => Partial<Attachments>,
): Model {
  if (typeof target !== 'string') return { ...model, shared: { ...model.shared, ...revise(model.shared) } }
  const object = objectFor(caller, model, target)
  return withObject(model, target, { ...object, own: { ...object.own, ...revise(object.own) } })
}

/** The listeners to one property of `object`, which is about to have the properties `next`. A frozen object has none. */
export function listenersTo(model: Model, object: GameObject, next: Properties, property: string): readonly Listener[] {
  if (object.frozen) return []
  const cares = (listener: Listener): boolean => (listener.property ?? property) === property
  const isAimed = ({ on }: Listener): boolean => isAimedAt(on, object.properties) || isAimedAt(on, next)
  return [...model.shared.listeners.filter(cares).filter(isAimed), ...object.own.listeners.filter(cares)]
}

export function checkListener(caller: string, listener: Listener): void {
  checkFields(caller, listener, ['property', 'before', 'after', 'view'])
  if (['before', 'after', 'view'].filter((field) => field in listener).length !== 1)
    throw wrongArgument(caller, 1, 'a listener with exactly one of before, after and view', listener)
}

export function checkAction(caller: string, action: Action): void {
  checkFields(caller, action, ['key', 'script', 'hotkey', 'label', 'description'])
  if (!('script' in action) || !('key' in action) || action.key.split('/').includes(''))
    throw wrongArgument(caller, 1, "an action with a script and a key such as 'flip' or 'rotate/left'", action)
}

/** A listener or an action has a target, `on`, and otherwise only strings with these names. */
function checkFields(caller: string, given: Listener | Action, names: readonly string[]): void {
  if (!isPlainObject(given) || (typeof given.on !== 'string' && (!isPlainObject(given.on) || findNonJson(given.on))))
    throw wrongArgument(caller, 1, "an object whose 'on' is an id or a query", given)
  for (const [name, value] of Object.entries(given)) {
    if (name === 'on') continue
    if (!names.includes(name))
      throw new TypeError(`${caller}: expects ${listed(['on', ...names], 'or')}, but was given ${show(name)}.`)
    if (typeof value !== 'string')
      throw new TypeError(`${caller}: expects ${name} to be a string, but was given ${show(value)}.`)
  }
}
