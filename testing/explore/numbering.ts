/**
 * Numbers lists of whole numbers 0, 1, 2... in the order that they are first met. It does the work of a Map with
 * strings for keys in a fraction of the time and memory, and the search does little else.
 */
export class Numbering {
  /** How many different lists it has met. */
  size = 0
  /** Every list, end to end. List n runs from starts[n] up to starts[n + 1]. */
  private items: Int32Array = new Int32Array(256)
  private starts: Int32Array = new Int32Array(64)
  /** A hash table of pairs: a list's hash, and its number plus one. An empty slot has 0 for that. */
  private slots: Int32Array = new Int32Array(128)

  /** The number of the list made of the first `length` items of `list`. A new list gets `size`, which then grows. */
  numberOf(list: ArrayLike<number>, length: number): number {
    let hash = length
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ (list[at] as number), 0x9e3779b1)
      hash ^= hash >>> 15
    }
    const { slots } = this
    const mask = slots.length - 2
    let slot = (hash << 1) & mask
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      const number = (slots[slot + 1] as number) - 1
      if (slots[slot] === hash && this.isList(number, list, length)) return number
    }
    this.append(list, length)
    slots[slot] = hash
    slots[slot + 1] = this.size
    if (this.size * 4 > slots.length) this.spread()
    return this.size - 1
  }

  /** One item of the list with this number. */
  item(number: number, index: number): number {
    return this.items[(this.starts[number] as number) + index] as number
  }

  private isList(number: number, list: ArrayLike<number>, length: number): boolean {
    const start = this.starts[number] as number
    if (this.starts[number + 1] !== start + length) return false
    for (let at = 0; at < length; at++) if (this.items[start + at] !== list[at]) return false
    return true
  }

  private append(list: ArrayLike<number>, length: number): void {
    const start = this.starts[this.size++] as number
    this.items = withRoom(this.items, start + length)
    this.starts = withRoom(this.starts, this.size + 1)
    for (let at = 0; at < length; at++) this.items[start + at] = list[at] as number
    this.starts[this.size] = start + length
  }

  /** Moves everything to a table of twice the size. */
  private spread(): void {
    const old = this.slots
    this.slots = new Int32Array(old.length * 2)
    const mask = this.slots.length - 2
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue
      let slot = ((old[from] as number) << 1) & mask
      while (this.slots[slot + 1] !== 0) slot = (slot + 2) & mask
      this.slots[slot] = old[from] as number
      this.slots[slot + 1] = old[from + 1] as number
    }
  }
}

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array
  const larger = new Int32Array(Math.ceil(length * 1.5))
  larger.set(array)
  return larger
}
