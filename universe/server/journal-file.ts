import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { codeOf, PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { type Companion, COMPANIONS, type StoredJournal } from '../journal/store.js'

/** Journals hold hidden cards and seeds, so only their owner may read them. */
export const OWNER_ONLY = 0o600

/** A journal that is a file, as each of its companions is. */
export class JournalFile implements StoredJournal {
  private file: number | undefined
  private length = 0
  /** What a failed write left over. It goes first next time, so the file never has a hole. */
  private leftOver: Buffer | undefined

  constructor(
    private path: string,
    /** Hears that it has left its folder. */
    private readonly onMove: () => void = () => {},
  ) {}

  location(): string {
    return this.path
  }

  read(offset: number, length: number): Uint8Array {
    const buffer = Buffer.allocUnsafe(length)
    const file = inPlainWords(() => openSync(this.path, 'r'))
    try {
      return buffer.subarray(0, readSync(file, buffer, 0, length, offset))
    } finally {
      closeSync(file)
    }
  }

  truncate(length: number): void {
    truncateSync(this.path, length)
    this.length = length
  }

  append(text: string): void {
    if (text === '' && this.leftOver === undefined) return
    const fresh = Buffer.from(text)
    this.length += fresh.length
    this.leftOver = this.leftOver === undefined ? fresh : Buffer.concat([this.leftOver, fresh])
    inPlainWords(() => {
      this.file ??= openSync(this.path, 'a', OWNER_ONLY)
      while (this.leftOver !== undefined) {
        const written = writeSync(this.file, this.leftOver)
        this.leftOver = written < this.leftOver.length ? this.leftOver.subarray(written) : undefined
      }
    })
  }

  size(): number {
    return this.length
  }

  rest(): void {
    if (this.file !== undefined) closeSync(this.file)
    this.file = undefined
  }

  readCompanion(which: Companion): string {
    return readFileSync(companionOf(this.path, which), 'utf8')
  }

  writeCompanion(which: Companion, text: string): void {
    const path = companionOf(this.path, which)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(`${path}.new`, text, { mode: OWNER_ONLY })
    renameSync(`${path}.new`, path)
  }

  appendToCompanion(which: Companion, text: string): void {
    appendFileSync(companionOf(this.path, which), text, { mode: OWNER_ONLY })
  }

  move(to: 'ended' | 'set-aside'): void {
    const from = this.path
    const folder = join(dirname(from), '..', to)
    mkdirSync(folder, { recursive: true })
    // The journal goes last, so that whatever fails, this can be tried again.
    for (const path of COMPANIONS.map((which) => companionOf(from, which)))
      for (const file of [path, `${path}.new`]) rmSync(file, { force: true })
    const destination = unused(join(folder, basename(from)))
    renameSync(from, destination)
    this.path = destination
    this.onMove()
  }

  discard(): void {
    this.rest()
    this.onMove()
    if (existsSync(this.path)) rmSync(this.path)
  }
}

export const companionOf = (journal: string, which: Companion): string =>
  which === 'snapshot'
    ? join(dirname(journal), '..', 'snapshots', `${basename(journal, '.jsonl')}.json`)
    : `${journal}.${which}`

/** A path for a journal that no file has yet. */
export const unused = (path: string): string => (existsSync(path) ? unused(path.replace(/\.jsonl$/, '+.jsonl')) : path)

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as the system allows',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'it is a file, not a folder',
  EEXIST: 'it is a file, not a folder',
  EMFILE: 'too many files are open',
}

/** Why the disk refused, as half a sentence: 'the disk is full'. */
export const diskTrouble = (error: unknown): string => DISK_ERRORS[String(codeOf(error))] ?? messageOf(error)

/** Does some work on the disk. If that is refused, the error says why. */
export function inPlainWords<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw new PlainError(diskTrouble(error), { cause: error })
  }
}
