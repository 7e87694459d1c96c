import { closeSync, openSync, writeSync } from 'node:fs'
import { type Entry, type Header, sealLine } from './format.js'
import { BEGINNING, type Position } from './read.js'

/** Appends to one room's journal. */
export class JournalWriter {
  /** Lines that have been added and not yet written. */
  private lines = ''
  /** What a failed write left over. It goes first next time, so the file never has a hole. */
  private leftOver: Buffer | undefined
  private file: number | undefined
  /** The journal's end. `bytes` leaves out what is still in `lines`. */
  private readonly end: Position

  /** `end` is where the file ends, unless it is new. */
  constructor(
    readonly path: string,
    end = BEGINNING,
  ) {
    this.end = { ...end }
  }

  /** Where the next line will go, once all that was added has been written. */
  position(): Position {
    return { ...this.end, bytes: this.end.bytes + Buffer.byteLength(this.lines) }
  }

  add(record: Header | Entry): void {
    const [line, sum] = sealLine(record, this.end.sum)
    this.lines += line
    this.end.sum = sum
    this.end.lines++
  }

  /** Hands what was added to the operating system, where killing this process cannot lose it. Throws if the disk refuses. */
  commit(): void {
    if (this.lines === '' && this.leftOver === undefined) return
    const fresh = Buffer.from(this.lines)
    this.lines = ''
    this.end.bytes += fresh.length
    this.leftOver = this.leftOver === undefined ? fresh : Buffer.concat([this.leftOver, fresh])
    // Journals hold hidden cards and seeds, so only their owner may read them.
    this.file ??= openSync(this.path, 'a', 0o600)
    while (this.leftOver !== undefined) {
      const written: number = writeSync(this.file, this.leftOver)
      this.leftOver = written < this.leftOver.length ? this.leftOver.subarray(written) : undefined
    }
  }

  /** Closes the file until the next commit. */
  rest(): void {
    if (this.file !== undefined) closeSync(this.file)
    this.file = undefined
  }
}
