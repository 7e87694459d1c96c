// What a model is, and how to read one. It is plain data all through: scripts appear in it only by name.
import { wrongArgument } from '../../core/text/arguments.js'
import { findNonJson, isPlainObject } from '../../core/protocol/message.js'
import { describeMismatch, under } from '../../core/protocol/mismatch.js'
import { matches, type Properties, sameValue, type Value, valueIn, withValue } from './properties.js'
import { differingKeys, fromEntries, lookUp, type Trie } from './trie.js'

/** What an object is called, for as long as it exists. */
export type Id = string

/** The id of the game itself, which holds what belongs to no piece: the round, whose turn it is. */
export const GAME: Id = 'game'

/** One object, by its id; or, by a query, every object that matches it, now or later. */
export type Target = Id | Properties

/** A script that runs before or after each change to `property`, or a view that is told. No `property` means all. */
export type Listener =
  | { readonly on: Target; readonly property?: string; readonly before: string }
  | { readonly on: Target; readonly property?: string; readonly after: string }
  | { readonly on: Target; readonly property?: string; readonly view: string }

/** Something that can be done to an object. `key` is its path in a menu, such as 'rotate/left'. */
export type Action = {
  readonly on: Target
  readonly key: string
  readonly script: string
  readonly hotkey?: string
  readonly label?: string
  readonly description?: string
}

/** Listeners and actions, earliest first. */
export type Attachments = { readonly listeners: readonly Listener[]; readonly actions: readonly Action[] }

/** A piece, a map or the game. `serial` is how many objects were made before it. */
export type GameObject = {
  readonly serial: number
  readonly properties: Properties
  readonly frozen: boolean
  readonly own: Attachments
}

/** Every object of a game. `made` counts removed objects too. `shared` holds what is attached by a query. */
export type Model = { readonly objects: Trie<GameObject>; readonly made: number; readonly shared: Attachments }

/** One property of one object, going from one value to another. */
export type Change = { readonly id: Id; readonly property: string; readonly from: Value; readonly to: Value }

const NOTHING_ATTACHED: Attachments = { listeners: [], actions: [] }

export const blankObject = (serial: number): GameObject => ({
  serial,
  properties: {},
  frozen: false,
  own: NOTHING_ATTACHED,
})

/** A model that holds only the game itself, with these properties. */
export function makeModel(properties: Properties = {}): Model {
  checkProperties('makeModel', 1, properties)
  const game = Object.keys(properties).reduce((all, name) => withValue(all, name, properties[name]), {})
  return { objects: fromEntries([[GAME, { ...blankObject(0), properties: game }]]), made: 1, shared: NOTHING_ATTACHED }
}

/** All of an object's properties, or undefined if there is no such object. */
export function propertiesOf(model: Model, id: Id): Properties | undefined {
  checkModel('propertiesOf', model)
  if (typeof id !== 'string') throw wrongArgument('propertiesOf', 2, 'an id', id)
  return lookUp(model.objects, id)?.properties
}

/**
 * What can be done to an object. Of two actions with one key, the object's own wins, or else the later.
 * For someone who may know only some of its properties, name them in `known`: an action that depends on any other
 * property, or on which object this is, is left out.
 */
export function actionsOf(model: Model, id: Id, known?: readonly string[]): readonly Action[] {
  checkModel('actionsOf', model)
  if (typeof id !== 'string') throw wrongArgument('actionsOf', 2, 'an id', id)
  const object = lookUp(model.objects, id)
  if (object === undefined) return []
  const shared = model.shared.actions.filter(({ on }) => isAimedAt(on, object.properties))
  const offered =
    known === undefined
      ? [...shared, ...object.own.actions]
      : shared.filter(({ on }) => Object.keys(on).every((name) => known.includes(name)))
  return [...new Map(offered.map((action) => [action.key, action])).values()]
}

export const isAimedAt = (target: Target, properties: Properties): boolean =>
  typeof target !== 'string' && matches(properties, target)

/**
 * Every property that differs between two models, oldest object first. When one model was edited from the other, the
 * time this takes depends on how much changed, not on how much there is.
 */
export function changesBetween(earlier: Model, later: Model): readonly Change[] {
  checkModel('changesBetween', earlier)
  checkModel('changesBetween', later, 2)
  return differingKeys(earlier.objects, later.objects)
    .map((id) => ({ id, was: lookUp(earlier.objects, id), is: lookUp(later.objects, id) }))
    .sort((a, b) => ((a.is ?? a.was)?.serial ?? 0) - ((b.is ?? b.was)?.serial ?? 0))
    .flatMap(({ id, was, is }) => differences(id, was?.properties ?? {}, is?.properties ?? {}))
}

function differences(id: Id, was: Properties, is: Properties): readonly Change[] {
  return Object.keys({ ...was, ...is })
    .map((property) => ({ id, property, from: valueIn(was, property), to: valueIn(is, property) }))
    .filter(({ from, to }) => !sameValue(from, to))
}

export function checkModel(caller: string, model: Model, position = 1): void {
  if (!isPlainObject(model) || !('objects' in model)) throw wrongArgument(caller, position, 'a model', model)
}

export function checkProperties(caller: string, position: number, properties: Properties): void {
  if (!isPlainObject(properties))
    throw wrongArgument(caller, position, 'properties, such as { fired: true },', properties)
  for (const name of Object.keys(properties)) checkValue(caller, name, properties[name])
}

export function checkValue(caller: string, name: string, value: Value): void {
  const wrong = value === undefined ? undefined : findNonJson(value)
  if (wrong !== undefined) throw new TypeError(`${caller}: ${describeMismatch('properties', under(name, wrong))}`)
}
