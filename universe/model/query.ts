// Finding objects by their properties. The first query on some property names builds an index for them, and every
// later model inherits it, brought up to date. Indexes are a cache beside the model: a model that has been through
// JSON has none, and gives the same answers.
import { checkModel, checkProperties, type GameObject, type Id, type Model } from './model.js'
import { type Properties, spell, valueIn } from './properties.js'
import { EMPTY, entriesOf, fromEntries, lookUp, sizeOf, store, type Trie } from './trie.js'

/** For each combination of values that `names` have, the objects that have it: their serials, by id. */
type Index = { readonly names: readonly string[]; readonly groups: Trie<Trie<number>> }

const indexesOf = new WeakMap<Model['objects'], readonly Index[]>()

/**
 * The ids of the objects that have all of these values, oldest first.
 *
 *     findObjects(model, { kind: 'gun', fired: true })
 */
export function findObjects(model: Model, query: Properties): readonly Id[] {
  checkModel('findObjects', model)
  checkProperties('findObjects', 2, query)
  const { names, groups } = indexFor(model.objects, Object.keys(query).sort())
  return entriesOf(lookUp(groups, groupOf(query, names)) ?? EMPTY)
    .toSorted((a, b) => a[1] - b[1])
    .map(([id]) => id)
}

/** The model with `object` under `id`, or with no such object. Every change goes through here, to keep the indexes up. */
export function withObject(model: Model, id: Id, object: GameObject | undefined): Model {
  const objects = store(model.objects, id, object)
  const indexes = indexesOf.get(model.objects)
  if (indexes !== undefined) {
    const old = lookUp(model.objects, id)
    const updated = indexes.map((index) => regroup(index, id, old, object))
    indexesOf.set(objects, updated)
  }
  return { ...model, objects }
}

const groupOf = (properties: Properties, names: readonly string[]): string =>
  names.map((name) => spell(valueIn(properties, name))).join()

function indexFor(objects: Model['objects'], names: readonly string[]): Index {
  const indexes = indexesOf.get(objects) ?? []
  const known = indexes.find((index) => spell(index.names) === spell(names))
  if (known !== undefined) return known

  const members = new Map<string, [Id, number][]>()
  for (const [id, { properties, serial }] of entriesOf(objects)) {
    const group = groupOf(properties, names)
    if (!members.has(group)) members.set(group, [])
    members.get(group)?.push([id, serial])
  }
  const index = { names, groups: fromEntries([...members].map(([group, ids]) => [group, fromEntries(ids)])) }
  indexesOf.set(objects, [...indexes, index])
  return index
}

/** The index after one object has gone from `was` to `is`. */
function regroup(index: Index, id: Id, was: GameObject | undefined, is: GameObject | undefined): Index {
  const from = was && groupOf(was.properties, index.names)
  const to = is && groupOf(is.properties, index.names)
  if (from === to) return index
  const enter = (groups: Index['groups'], group: string | undefined, serial?: number): Index['groups'] => {
    if (group === undefined) return groups
    const members = store(lookUp(groups, group) ?? EMPTY, id, serial)
    return store(groups, group, sizeOf(members) === 0 ? undefined : members)
  }
  return { names: index.names, groups: enter(enter(index.groups, from), to, is?.serial) }
}
