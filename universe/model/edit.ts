// Changing a model. An edit is a value: each method gives the next edit and leaves this one as it was. So to undo a
// whole cascade is only to go on with the model that it began from.
import * as E from 'fp-ts/lib/Either.js'
import { wrongArgument } from '../../core/text/arguments.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { listed, show } from '../../core/text/show.js'
import {
  checkAction,
  checkListener,
  objectFor,
  withAction,
  withListener,
  withoutAction,
  withoutListener,
} from './attachments.js'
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
import { changeObject, type Notice, oldestFirst, type Progress } from './progress.js'
import { type Properties, type Value, valueIn } from './properties.js'
import { findObjects, withObject } from './query.js'
import { lengthen, type Refusal, Stopped } from './refusal.js'
import { reverted } from './revert.js'
import { scriptNamed, type Scripts } from './scripts.js'
import { lookUp } from './trie.js'

/** A finished edit: the next model, and what its views are to be told, in the order that it happened. */
export type Edited = { readonly model: Model; readonly notices: readonly Notice[] }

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
    return this.change('set', id, properties)
  }

  /** Makes an object. To listeners, each of its properties changes from undefined. */
  add(id: Id, properties: Properties): Edit {
    if (typeof id !== 'string' || lookUp(this.model.objects, id) !== undefined)
      throw wrongArgument('add', 1, 'an id that is not in use', id)
    checkProperties('add', 2, properties)
    const model = withObject({ ...this.model, made: this.model.made + 1 }, id, blankObject(this.model.made))
    return this.with({ model }).change('add', id, properties)
  }

  /** Takes an object away. To listeners, each of its properties changes to undefined. */
  remove(id: Id): Edit {
    if (id === GAME) throw wrongArgument('remove', 1, 'the id of anything but the game', id)
    const names = Object.keys(objectFor('remove', this.model, id).properties)
    return this.change('remove', id, Object.fromEntries(names.map((name) => [name, undefined])))
  }

  /** Takes back all that changed from `earlier` to `later`, and keeps the rest. No listener hears of it. */
  revert(earlier: Model, later: Model): Edit {
    checkModel('revert', earlier)
    checkModel('revert', later, 2)
    return this.with({ model: reverted(this.model, earlier, later) })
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
    return this.with({ model: withListener(this.model, listener) })
  }

  /** Removes the listener that is equal to this one. */
  removeListener(listener: Listener): Edit {
    checkListener('removeListener', listener)
    return this.with({ model: withoutListener(this.model, listener) })
  }

  /** Adds an action, in place of any with the same target and key. */
  addAction(action: Action): Edit {
    checkAction('addAction', action)
    scriptNamed(this.progress.scripts.actions, 'actions', action.script)
    return this.with({ model: withAction(this.model, action) })
  }

  removeAction(on: Target, key: string): Edit {
    return this.with({ model: withoutAction(this.model, on, key) })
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

  private change(caller: 'set' | 'add' | 'remove', id: Id, wanted: Properties): Edit {
    const changed = changeObject(this.progress, caller, id, wanted, (change, listener) => this.vet(change, listener))
    return changed === this.progress ? this : this.goOnTo(changed)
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
  private goOnTo({ model, notices, due }: Progress): Edit {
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
