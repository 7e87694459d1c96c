import { closeSync, openSync, writeSync } from 'node:fs'
import { type Entry, type Header, sealLine } from './format.js'

/** Appends to one room's journal. */
export class JournalWriter {
  /** Lines that have been added and not yet written. */
  private lines = ''
  /** What a failed write left over. It goes first next time, so the file never has a hole. */
  private leftOver: Buffer | undefined
  private file: number | undefined

  /** `sum` is the checksum of the file's last line, or 0 for a new file. */
  constructor(
    readonly path: string,
    private sum: number,
  ) {}

  add(record: Header | Entry): void {
    const [line, sum] = sealLine(record, this.sum)
    this.lines += line
    this.sum = sum
  }

  /** Hands what was added to the operating system, where killing this process cannot lose it. Throws if the disk refuses. */
  commit(): void {
    if (this.lines === '' && this.leftOver === undefined) return
    const fresh = Buffer.from(this.lines)
    this.lines = ''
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
