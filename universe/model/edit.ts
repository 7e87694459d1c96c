// Changing a model. An edit is a value: each method gives the next edit and leaves this one as it was. So to undo a
// whole cascade is only to go on with the model that it began from.
import * as E from 'fp-ts/lib/Either.js'
import { wrongArgument } from '../../core/arguments.js'
import { isPlainObject } from '../../core/message.js'
import { listed, show } from '../../core/show.js'
import { checkAction, checkListener, listenersTo, objectFor, reattach, scriptNamed } from './attachments.js'
import {
  type Action,
  actionsOf,
  blankObject,
  type Change,
  checkModel,
  checkProperties,
  checkValue,
  GAME,
  type Id,
  type Listener,
  type Model,
  type Target,
} from './model.js'
import { type Properties, sameValue, type Value, valueIn, withValue } from './properties.js'
import { findObjects, withObject } from './query.js'
import { lengthen, type Link, type Refusal, Stopped } from './refusal.js'
import { lookUp } from './trie.js'

/** An action being performed on the object `id`. `input` is whatever else was given, such as where to move to. */
export type Deed = { readonly id: Id; readonly key: string; readonly input: Value }

/** A change, with the `properties` that its object was given; or, if it was removed, those that it had. */
export type Heard = Change & { readonly properties: Properties }

/** The functions that a model's listeners and actions name. Any of them may `return edit.refuse(reason)`. */
export type Scripts = {
  /** Each gives the value to store: `change.to`, or another. */
  readonly before?: Readonly<Record<string, (edit: Edit, change: Change) => Value>>
  readonly after?: Readonly<Record<string, (edit: Edit, change: Heard) => Edit>>
  readonly actions?: Readonly<Record<string, (edit: Edit, deed: Deed) => Edit>>
}

/** A change that a view listens for. */
export type Notice = Change & { readonly view: string }

/** A finished edit: the next model, and what its views are to be told, in the order that it happened. */
export type Edited = { readonly model: Model; readonly notices: readonly Notice[] }

/** A list that grows without being copied, latest first. */
type Stack<T> = { readonly top: T; readonly rest: Stack<T> } | null

/** A listener that is due to run. `chain` ends with it. */
type Due = { readonly script: string; readonly change: Heard; readonly chain: readonly Link[] }

/** `chain` holds the listeners now at work, outermost first. While `deferring`, those that fall `due` wait. */
type Progress = {
  readonly model: Model
  readonly scripts: Scripts
  readonly notices: Stack<Notice>
  readonly chain: readonly Link[]
  readonly deferring: boolean
  readonly due: Stack<Due>
}

/**
 * Does `work` to a model, with all that its listeners do in turn. Either all of it happens, or none of it.
 *
 *     editModel(model, scripts, (edit) => edit.set('gun', { fired: true }))
 */
export function editModel(model: Model, scripts: Scripts, work: (edit: Edit) => Edit): E.Either<Refusal, Edited> {
  checkModel('editModel', model)
  if (!isPlainObject(scripts)) throw wrongArgument('editModel', 2, 'scripts, or {} for none,', scripts)
  if (typeof work !== 'function') throw wrongArgument('editModel', 3, 'a function from an edit to an edit', work)
  try {
    const first = new Edit({ model, scripts, notices: null, chain: [], deferring: false, due: null })
    const last = produced('editModel', work.name, work(first))
    return E.right({ model: last.model, notices: last.notices })
  } catch (error) {
    if (error instanceof Stopped) return E.left(error.refusal)
    throw error
  }
}

/** A model in the middle of being changed. */
export class Edit {
  constructor(private readonly progress: Progress) {}

  /** The model as it stands. */
  get model(): Model {
    return this.progress.model
  }

  /** What views are to be told so far. */
  get notices(): readonly Notice[] {
    return oldestFirst(this.progress.notices)
  }

  /** An id for `add` that it has never given before. */
  get freshId(): Id {
    let number = this.model.made
    while (lookUp(this.model.objects, `#${number}`) !== undefined) number++
    return `#${number}`
  }

  get(id: Id, property: string): Value {
    return valueIn(objectFor('get', this.model, id).properties, property)
  }

  /** The ids of the objects that have all of these values, oldest first. */
  find(query: Properties): readonly Id[] {
    return findObjects(this.model, query)
  }

  /** Stores these properties together, each as its before-listeners would have it. Then the after-listeners run. */
  set(id: Id, properties: Properties): Edit {
    checkProperties('set', 2, properties)
    return this.change('set', id, properties, false)
  }

  /** Makes an object. To listeners, each of its properties changes from undefined. */
  add(id: Id, properties: Properties): Edit {
    if (typeof id !== 'string' || lookUp(this.model.objects, id) !== undefined)
      throw wrongArgument('add', 1, 'an id that is not in use', id)
    checkProperties('add', 2, properties)
    const model = withObject({ ...this.model, made: this.model.made + 1 }, id, blankObject(this.model.made))
    return this.with({ model }).change('add', id, properties, false)
  }

  /** Takes an object away. To listeners, each of its properties changes to undefined. */
  remove(id: Id): Edit {
    if (id === GAME) throw wrongArgument('remove', 1, 'the id of anything but the game', id)
    const names = Object.keys(objectFor('remove', this.model, id).properties)
    return this.change('remove', id, Object.fromEntries(names.map((name) => [name, undefined])), true)
  }

  /** Does `work` for each item in turn, such as each id that `find` gave. */
  each<T>(items: readonly T[], work: (edit: Edit, item: T) => Edit): Edit {
    if (!Array.isArray(items)) throw wrongArgument('each', 1, 'an array', items)
    return items.reduce<Edit>((edit, item: T) => produced('each', work.name, work(edit, item)), this)
  }

  /** Gives up the whole edit. */
  refuse(reason: string): never {
    throw new Stopped({ type: 'refused', reason, chain: this.progress.chain })
  }

  /** Until it is thawed, the object changes without any listener hearing of it. */
  freeze(id: Id): Edit {
    return this.with({ model: withObject(this.model, id, { ...objectFor('freeze', this.model, id), frozen: true }) })
  }

  thaw(id: Id): Edit {
    return this.with({ model: withObject(this.model, id, { ...objectFor('thaw', this.model, id), frozen: false }) })
  }

  /** Does `work`, and only then runs the after-listeners of all that it changed. */
  defer(work: (edit: Edit) => Edit): Edit {
    const done = produced('defer', work.name, work(this.with({ deferring: true })))
    return this.goOnTo(done.progress)
  }

  /** Adds a listener, unless the same one is there already. */
  addListener(listener: Listener): Edit {
    checkListener('addListener', listener)
    if ('before' in listener) scriptNamed(this.progress.scripts.before, 'before', listener.before)
    if ('after' in listener) scriptNamed(this.progress.scripts.after, 'after', listener.after)
    const model = reattach('addListener', this.model, listener.on, ({ listeners }) => ({
      listeners: listeners.some((other) => sameValue(other, listener)) ? listeners : [...listeners, listener],
    }))
    return this.with({ model })
  }

  /** Removes the listener that is equal to this one. */
  removeListener(listener: Listener): Edit {
    checkListener('removeListener', listener)
    const model = reattach('removeListener', this.model, listener.on, ({ listeners }) => ({
      listeners: listeners.filter((other) => !sameValue(other, listener)),
    }))
    return this.with({ model })
  }

  /** Adds an action, in place of any with the same target and key. */
  addAction(action: Action): Edit {
    checkAction('addAction', action)
    scriptNamed(this.progress.scripts.actions, 'actions', action.script)
    const without = this.removeAction(action.on, action.key).model
    return this.with({
      model: reattach('addAction', without, action.on, ({ actions }) => ({ actions: [...actions, action] })),
    })
  }

  removeAction(on: Target, key: string): Edit {
    const model = reattach('removeAction', this.model, on, ({ actions }) => ({
      actions: actions.filter((other) => other.key !== key || !sameValue(other.on, on)),
    }))
    return this.with({ model })
  }

  /** Runs the script of one of an object's actions. */
  perform(id: Id, key: string, input?: Value): Edit {
    objectFor('perform', this.model, id)
    const actions = actionsOf(this.model, id)
    const action = actions.find((one) => one.key === key)
    if (action === undefined) {
      const keys = actions.map((one) => show(one.key))
      throw new TypeError(`perform: ${show(id)} has no action ${show(key)}. It has ${listed(keys, 'and') || 'none'}.`)
    }
    const script = scriptNamed(this.progress.scripts.actions, 'actions', action.script)
    return produced('perform', action.script, script(this, { id, key, input }))
  }

  private with(progress: Partial<Progress>): Edit {
    return new Edit({ ...this.progress, ...progress })
  }

  /** The one place where properties change. */
  private change(caller: string, id: Id, wanted: Properties, removing: boolean): Edit {
    const object = objectFor(caller, this.model, id)
    const proposed = { ...object.properties, ...wanted }
    const known = removing ? object.properties : proposed
    let { properties } = object
    let { notices, due } = this.progress

    for (const property of Object.keys(wanted)) {
      const asked: Change = { id, property, from: valueIn(object.properties, property), to: wanted[property] }
      if (sameValue(asked.from, asked.to)) continue
      const listeners = listenersTo(this.model, object, proposed, property)
      const vetted = listeners.reduce((change, listener) => this.vet(change, listener), asked)
      const change = removing ? asked : vetted
      if (sameValue(change.from, change.to)) continue

      properties = withValue(properties, property, change.to)
      for (const listener of listeners) {
        if ('view' in listener) notices = { top: { ...change, view: listener.view }, rest: notices }
        if (!('after' in listener)) continue
        const chain = lengthen(this.progress.chain, listener.after, change)
        due = { top: { script: listener.after, change: { ...change, properties: known }, chain }, rest: due }
      }
    }
    if (properties === object.properties && !removing) return this
    const model = withObject(this.model, id, removing ? undefined : { ...object, properties })
    return this.goOnTo({ model, notices, due })
  }

  /** The change as one listener would have it. */
  private vet(change: Change, listener: Listener): Change {
    if (!('before' in listener)) return change
    const script = scriptNamed(this.progress.scripts.before, 'before', listener.before)
    const to = script(this.with({ chain: lengthen(this.progress.chain, listener.before, change) }), change)
    if ((to === undefined && change.to !== undefined) || to instanceof Edit) {
      const given = to === undefined ? 'nothing (undefined)' : 'an edit'
      throw new TypeError(`before: expects ${listener.before} to produce the value to store, but it produced ${given}.`)
    }
    checkValue(listener.before, change.property, to)
    return { ...change, to }
  }

  /** Takes up later progress. Unless deferring, the listeners that are due run now, each to the end of its cascade. */
  private goOnTo({ model, notices, due }: Pick<Progress, 'model' | 'notices' | 'due'>): Edit {
    if (this.progress.deferring || due === null) return this.with({ model, notices, due })
    let edit = this.with({ model, notices })
    for (const { script, change, chain } of oldestFirst(due)) {
      const listen = scriptNamed(this.progress.scripts.after, 'after', script)
      edit = produced('after', script, listen(edit.with({ chain }), change))
    }
    return edit.with({ chain: this.progress.chain })
  }
}

function produced(caller: string, name: string, result: Edit): Edit {
  if (result instanceof Edit) return result
  const given = result === undefined ? 'nothing (undefined)' : show(result)
  throw new TypeError(
    `${caller}: expects ${name || 'its function'} to produce the next edit, but it produced ${given}.`,
  )
}

function oldestFirst<T>(stack: Stack<T>): readonly T[] {
  const items: T[] = []
  for (let node = stack; node !== null; node = node.rest) items.push(node.top)
  return items.reverse()
}
