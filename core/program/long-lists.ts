// A step often changes a few items of a long list. Freezing and the fingerprint need to look at only those, and
// comparing each item with that of an earlier list is much quicker than looking into it. So a copy of each recent long
// list is kept, and is brought up to date by whichever list next resembles it.
import { itemsOf } from '../protocol/message.js'

/** A shorter list is quicker to walk. */
export const LONG = 64

const MOST_COPIES = 16
const MOST_GROWTH = 1000

/** Stands for one list, and holds nothing. */
export type Mark = object

/** How a list came from an earlier one: it grew or shrank at one place, and then the `fresh` items were put in. */
export interface Changes {
  readonly earlier: Mark
  readonly at: number
  readonly growth: number
  readonly fresh: readonly number[]
}

export interface Lineage {
  readonly mark: Mark
  readonly changes?: Changes
}

interface Copy {
  readonly items: unknown[]
  mark: Mark
}

const lineages = new WeakMap<object, Lineage>()
/** A copy lasts as long as its list does. */
const copies = new WeakMap<Mark, Copy>()
const recent: WeakRef<Copy>[] = []

/** The lineage of a list that will never change. No two lists have the same `earlier`. */
export function lineageOf(list: readonly unknown[]): Lineage {
  const known = lineages.get(list)
  if (known !== undefined) return known
  const mark: Mark = {}
  const place = recent.findIndex((each) => resembles(list, each.deref()?.items ?? []))
  const [found] = recent.splice(place === -1 ? MOST_COPIES - 1 : place, 1)
  const taken = found?.deref()
  if (taken !== undefined) copies.delete(taken.mark)

  const copy = place === -1 || taken === undefined ? { items: itemsOf(list), mark } : taken
  const changes = copy === taken ? update(copy, Object.isFrozen(list) ? itemsOf(list) : list) : undefined
  copies.set((copy.mark = mark), copy)
  recent.unshift(new WeakRef(copy))
  const lineage = { mark, changes }
  lineages.set(list, lineage)
  return lineage
}

function resembles(list: readonly unknown[], items: readonly unknown[]): boolean {
  const middle = list.length >> 1
  if (Math.abs(list.length - items.length) > Math.min(middle, MOST_GROWTH)) return false
  return list[0] === items[0] || list.at(-1) === items.at(-1) || list[middle] === items[middle]
}

function update({ items, mark }: Copy, list: readonly unknown[]): Changes {
  const growth = list.length - items.length
  const shorter = Math.min(list.length, items.length)
  const isAtEnd = growth === 0 || list.at(-1) !== items.at(-1)
  const at = isAtEnd ? shorter : Math.min(shorter, nextUnequal(list, items, 0))
  const changes = { earlier: mark, at, growth, fresh: [] as number[] }
  resize(items, changes, NO_ITEM)
  for (let next = isAtEnd ? 0 : at; (next = nextUnequal(list, items, next)) < list.length; next++) {
    items[next] = list[next]
    changes.fresh.push(next)
  }
  return changes
}

const NO_ITEM = {}

function nextUnequal(list: readonly unknown[], items: readonly unknown[], from: number): number {
  let at = from
  while (at < list.length && list[at] === items[at]) at++
  return at
}

/** Grows or shrinks an array as a list did. */
export function resize<T>(array: T[], { at, growth }: Changes, filler: T): void {
  array.splice(at, Math.max(0, -growth), ...Array<T>(Math.max(0, growth)).fill(filler))
}
