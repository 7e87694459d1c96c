// The functions that a game supplies. A model holds only their names, and so stays plain data.
import { show } from '../../core/text/show.js'
import { nearestName } from '../../core/text/spelling.js'
import type { Edit } from './edit.js'
import type { Change, Id } from './model.js'
import type { Properties, Value } from './properties.js'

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

/** The script called `name`. `group` is where it should be: 'before', 'after' or 'actions'. */
export function scriptNamed<F>(scripts: Readonly<Record<string, F>> | undefined, group: string, name: string): F {
  const script = scripts !== undefined && Object.hasOwn(scripts, name) ? scripts[name] : undefined
  if (typeof script === 'function') return script
  const near = nearestName(name, Object.keys(scripts ?? {}))
  throw new TypeError(
    `There is no function ${show(name)} in scripts.${group}.${near ? ` There is ${show(near)}.` : ''}`,
  )
}
