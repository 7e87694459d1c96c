import { byteLength } from '../../core/text/bytes.js'
import { type Entry, type Header, sealLine } from './format.js'
import { BEGINNING, type Position } from './read.js'
import type { StoredJournal } from './store.js'

/** Appends to one room's journal. */
export class JournalWriter {
  /** Lines that have been added and not yet committed. */
  private waiting = ''
  private lines: number
  private sum: number

  /** `end` is where the journal ends, unless it is new. */
  constructor(
    readonly stored: StoredJournal,
    end = BEGINNING,
  ) {
    this.lines = end.lines
    this.sum = end.sum
  }

  /** Where the next line will go, once all that was added has been committed. */
  position(): Position {
    return { lines: this.lines, bytes: this.stored.size() + byteLength(this.waiting), sum: this.sum }
  }

  add(record: Header | Entry): void {
    const [line, sum] = sealLine(record, this.sum)
    this.waiting += line
    this.sum = sum
    this.lines++
  }

  /** Hands what was added to the store. Throws if that refuses. */
  commit(): void {
    const { waiting } = this
    this.waiting = ''
    this.stored.append(waiting)
  }
}
