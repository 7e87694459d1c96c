// Taking back one edit from among many, while all that was done after it stays.
import type { GameObject, Model } from './model.js'
import { sameValue, valueIn, withValue } from './properties.js'
import { withObject } from './query.js'
import { differingKeys, lookUp } from './trie.js'

/** `model` with whatever differs between `earlier` and `later` as it was in `earlier`. */
export function reverted(model: Model, earlier: Model, later: Model): Model {
  const start = { ...model, shared: back(earlier.shared, later.shared, model.shared) }
  return differingKeys(earlier.objects, later.objects).reduce((next, id) => {
    const [was, became, is] = [earlier, later, model].map(({ objects }) => lookUp(objects, id))
    return withObject(next, id, was && became ? is && revertedObject(was, became, is) : was)
  }, start)
}

const back = <T>(was: T, became: T, is: T): T => (sameValue(was, became) ? is : was)

function revertedObject(was: GameObject, became: GameObject, is: GameObject): GameObject {
  const properties = Object.keys({ ...was.properties, ...became.properties })
    .filter((name) => !sameValue(valueIn(was.properties, name), valueIn(became.properties, name)))
    .reduce((all, name) => withValue(all, name, valueIn(was.properties, name)), is.properties)
  return {
    ...is,
    properties,
    frozen: back(was.frozen, became.frozen, is.frozen),
    own: back(was.own, became.own, is.own),
  }
}
