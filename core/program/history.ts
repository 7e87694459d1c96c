// What is kept of a run, so that it can be gone back through. Steps are pure, so a history need not keep them all:
// any other is found by going to the nearest one before it, and replaying from there.

/** Whatever is kept of a program just after step `number`. */
export interface Point {
  readonly number: number
}

interface Limits {
  /** Only the points whose numbers are multiples of this are kept. */
  readonly spacing?: number
  readonly most?: number
  /** Of too many, it keeps those 'near' the one just added, or half as many 'spread' over the whole run. */
  readonly keep?: 'near' | 'spread'
}

export class History<P extends Point> {
  private kept: P[] = []
  private spacing: number

  constructor(private readonly limits: Limits = {}) {
    this.spacing = limits.spacing ?? 1
  }

  /** What is kept, in the order of the numbers. */
  get points(): readonly P[] {
    return this.kept
  }

  /** Points may come in any order. One takes the place of another with its number. */
  add(point: P): void {
    if (point.number % this.spacing !== 0) return
    const at = this.indexAt(point.number)
    if (this.kept[at]?.number === point.number) this.kept[at] = point
    else this.kept.splice(at + 1, 0, point)
    if (this.kept.length > (this.limits.most ?? Infinity)) this.makeRoom(point)
  }

  /** The last point that is not after step `number`. */
  at(number: number): P | undefined {
    return this.kept[this.indexAt(number)]
  }

  forget(isUnwanted: (point: P) => boolean): void {
    this.kept = this.kept.filter((point) => !isUnwanted(point))
  }

  private indexAt(number: number): number {
    return this.kept.findLastIndex((point) => point.number <= number)
  }

  private makeRoom(added: P): void {
    if (this.limits.keep === 'spread') {
      this.spacing *= 2
      return this.forget(({ number }) => number % this.spacing !== 0)
    }
    const distance = (point = added): number => Math.abs(point.number - added.number)
    if (distance(this.kept[0]) >= distance(this.kept.at(-1))) this.kept.shift()
    else this.kept.pop()
  }
}
