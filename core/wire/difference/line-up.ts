// Which item of an old list a new item comes from. A wrong guess costs bytes, and nothing else.
import type { Message } from '../../protocol/message.js'

/** A number or a text is taken to have moved only with this many more behind it. No run is followed further than `most`. */
const RUN = { least: 3, most: 8 }

/** Gives a function from a place in `after` to one in `before`. `next` is the place that follows the last one used. */
export function sourceFinder(
  before: readonly Message[],
  after: readonly Message[],
): (at: number, next: number) => number {
  let places: Map<unknown, number> | undefined
  let labelled: Map<unknown, number> | undefined

  function runAt(from: number, at: number): number {
    let run = 0
    while (run < RUN.most && at + run < after.length && before[from + run] === after[at + run]) run++
    return run
  }

  return (at, next) => {
    const item = after[at] as Message
    const isObject = typeof item === 'object' && item !== null
    const inPlace = runAt(next + 1, at + 1)
    if (inPlace >= (isObject ? 1 : RUN.most)) return next

    const place = (places ??= placesOf(before)).get(item)
    if (place !== undefined && (isObject || runAt(place, at) > inPlace + RUN.least)) return place
    if (!isObject) return next

    const label = labelOf(item)
    const isAlike = label === undefined || label === labelOf(before[next] ?? null)
    const namesake = isAlike ? undefined : (labelled ??= placesOf(before.map(labelOf))).get(label)
    // A new item at the end is probably shaped like the last one.
    return namesake ?? Math.max(0, Math.min(next, before.length - 1))
  }
}

/** Where each value first stands. */
function placesOf(values: readonly unknown[]): Map<unknown, number> {
  const places = new Map<unknown, number>()
  for (let at = values.length - 1; at >= 0; at--) places.set(values[at], at)
  return places
}

/** What an item is known by while its other fields change: its `id`, or else its first text. */
function labelOf(item: Message): unknown {
  if (typeof item !== 'object' || item === null) return undefined
  return 'id' in item ? item['id'] : Object.values(item).find((field) => typeof field === 'string')
}
