// A dictionary that is plain data and never changes. Storing a key copies only the few small nodes above it, so the
// old dictionary and the new one share all the rest.

type Entry<V> = readonly [key: string, value: V]

/** A few entries, in the order of their keys. */
type Leaf<V> = readonly Entry<V>[]

/** Too many entries for a leaf, dealt among 16 children by the next four bits of each key's hash. */
type Branch<V> = { readonly size: number; readonly children: readonly Trie<V>[] }

/** The same entries always make the same shape, in whatever order they were stored. */
export type Trie<V> = Leaf<V> | Branch<V>

export const EMPTY: Trie<never> = []

const LEAF_SIZE = 8
/** A hash has 32 bits. Keys that agree on all of them share a leaf, however many they are. */
const DEEPEST = 8

const isLeaf = <V>(trie: Trie<V>): trie is Leaf<V> => Array.isArray(trie)
const slotOf = (hash: number, depth: number): number => (hash >>> (depth * 4)) & 15
const byKey = <V>(a: Entry<V>, b: Entry<V>): number => (a[0] < b[0] ? -1 : 1)

export const sizeOf = <V>(trie: Trie<V>): number => (isLeaf(trie) ? trie.length : trie.size)

export function lookUp<V>(trie: Trie<V>, key: string): V | undefined {
  const hash = hashOf(key)
  let node = trie
  for (let depth = 0; !isLeaf(node); depth++) node = node.children[slotOf(hash, depth)] ?? EMPTY
  return node.find((entry) => entry[0] === key)?.[1]
}

/** The dictionary with `value` under `key`, or without `key` if the value is undefined. */
export function store<V>(trie: Trie<V>, key: string, value: V | undefined): Trie<V> {
  const hash = hashOf(key)
  const storeIn = (node: Trie<V>, depth: number): Trie<V> => {
    if (isLeaf(node)) {
      const others = node.filter((entry) => entry[0] !== key)
      return fromEntries(value === undefined ? others : [...others, [key, value]], depth)
    }
    const slot = slotOf(hash, depth)
    const old = node.children[slot] ?? EMPTY
    const child = storeIn(old, depth + 1)
    const branch = { size: node.size - sizeOf(old) + sizeOf(child), children: node.children.with(slot, child) }
    return branch.size > LEAF_SIZE ? branch : fromEntries(entriesOf(branch), depth)
  }
  return storeIn(trie, 0)
}

/** The dictionary of `entries`, whose keys must all differ. */
export function fromEntries<V>(entries: readonly Entry<V>[], depth = 0): Trie<V> {
  if (entries.length === 0) return EMPTY
  if (entries.length <= LEAF_SIZE || depth === DEEPEST) return entries.toSorted(byKey)
  const piles = Array.from({ length: 16 }, (): Entry<V>[] => [])
  for (const entry of entries) piles[slotOf(hashOf(entry[0]), depth)]?.push(entry)
  return { size: entries.length, children: piles.map((pile) => fromEntries(pile, depth + 1)) }
}

export function entriesOf<V>(trie: Trie<V>): readonly Entry<V>[] {
  const entries: Entry<V>[] = []
  const visit = (node: Trie<V>): void => {
    if (isLeaf(node)) entries.push(...node)
    else node.children.forEach(visit)
  }
  visit(trie)
  return entries
}

/** The keys whose values are not the very same in both. Nodes that the two share are never opened. */
export function differingKeys<V>(one: Trie<V>, other: Trie<V>): readonly string[] {
  if (one === other) return []
  if (!isLeaf(one) && !isLeaf(other))
    return one.children.flatMap((child, slot) => differingKeys(child, other.children[slot] ?? EMPTY))
  const [these, those] = [new Map(entriesOf(one)), new Map(entriesOf(other))]
  return [...new Set([...these.keys(), ...those.keys()])].filter((key) => these.get(key) !== those.get(key))
}

/** FNV-1a, with its high bits folded into the low ones, which are used first. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193)
  return hash ^ (hash >>> 16)
}
