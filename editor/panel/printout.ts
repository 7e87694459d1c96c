import { counted } from '../../core/text/show.js'

/** A step keeps so many lines, so that a loop that prints for ever fills no memory. */
const MOST_LINES = 100

/** Some lines that were printed: the first of them, and how many there were. */
export class Printout {
  count = 0
  private readonly kept: string[] = []

  /** A line is put into words only if it is kept. */
  add(line: () => string): void {
    if (this.count++ < MOST_LINES) this.kept.push(line())
  }

  append(other: Printout): void {
    for (const line of other.kept) this.add(() => line)
    this.count += other.count - other.kept.length
  }

  lines(): readonly string[] {
    const more = this.count - this.kept.length
    return more === 0 ? this.kept : [...this.kept, `… and ${counted(more, 'more line')}`]
  }
}
