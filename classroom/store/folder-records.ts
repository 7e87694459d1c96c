// Records as files in the data folder: records/<kind>/<id>.jsonl, with a line for each entry.
import * as fs from 'node:fs'
import { rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import CRC32 from 'crc-32'
import { codeOf } from '../../core/text/plain-error.js'
import { diskTrouble, OWNER_ONLY } from '../../universe/server/journal-file.js'
import { checkKey, type Entries, type Key, type Records, StoreError } from './records.js'
import { Turns } from './turns.js'

const ENDING = '.jsonl'

/** A line is the JSON of [checksum, entry]. */
function lineOf(entry: unknown): string {
  const text = JSON.stringify(entry)
  return `[${CRC32.str(text) >>> 0},${text}]\n`
}

function entryIn(line: string, at: number, key: Key): unknown {
  const [, sum, text = ''] = /^\[(\d+),(.*)\]$/s.exec(line) ?? []
  if (Number(sum) === CRC32.str(text) >>> 0) return JSON.parse(text)
  throw new StoreError(`the record ${key.join('/')} is damaged at line ${at + 1}`)
}

const sizeOf = (path: string): number => fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0

function namesIn(folder: string): readonly string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => !name.startsWith('.')) : []
}

export class FolderRecords implements Records {
  private readonly folder: string
  private readonly turns = new Turns()
  private bytes: number

  /** The data folder must have been claimed. */
  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'records')
    this.bytes = namesIn(this.folder)
      .flatMap((kind) => namesIn(join(this.folder, kind)).map((name) => sizeOf(join(this.folder, kind, name))))
      .reduce((sum, size) => sum + size, 0)
  }

  read(key: Key): Promise<Entries> {
    return this.inTurn(key, (path) => entriesAt(path, key))
  }

  append(key: Key, entry: unknown): Promise<void> {
    return this.inTurn(key, (path, size) => {
      if (size === 0) fs.mkdirSync(dirname(path), { recursive: true })
      try {
        fs.appendFileSync(path, lineOf(entry), { mode: OWNER_ONLY })
      } catch (error) {
        if (sizeOf(path) > size) fs.truncateSync(path, size)
        throw error
      }
    })
  }

  update(key: Key, change: (entries: Entries) => Entries): Promise<void> {
    return this.inTurn(key, async (path) => {
      const before = entriesAt(path, key)
      const after = change(before)
      if (after === before) return
      if (after.length === 0) return rm(path, { force: true })
      const draft = join(dirname(path), `.${basename(path)}`)
      fs.mkdirSync(dirname(path), { recursive: true })
      try {
        await writeFile(draft, after.map(lineOf).join(''), { mode: OWNER_ONLY, flush: true })
        await rename(draft, path)
      } finally {
        await rm(draft, { force: true })
      }
    })
  }

  ids(kind: string): Promise<readonly string[]> {
    const names = namesIn(join(this.folder, kind)).filter((name) => name.endsWith(ENDING))
    return Promise.resolve(names.map((name) => basename(name, ENDING)).toSorted())
  }

  size(): Promise<number> {
    return Promise.resolve(this.bytes)
  }

  /** No other server has this folder. */
  watch(): void {}

  alone<T>(name: string, task: () => Promise<T>): Promise<T> {
    return this.turns.take(`task ${name}`, task)
  }

  private inTurn<T>(key: Key, work: (path: string, size: number) => T | Promise<T>): Promise<T> {
    checkKey(key)
    const path = join(this.folder, key[0], key[1] + ENDING)
    return this.turns
      .take(path, async () => {
        const size = sizeOf(path)
        try {
          return await work(path, size)
        } finally {
          this.bytes += sizeOf(path) - size
        }
      })
      .catch((error: unknown) => {
        throw codeOf(error) === undefined ? error : new StoreError(diskTrouble(error), { cause: error })
      })
  }
}

function entriesAt(path: string, key: Key): Entries {
  if (!fs.existsSync(path)) return []
  const { entries, whole, isTorn } = parseRecord(fs.readFileSync(path), key)
  if (isTorn) fs.truncateSync(path, whole)
  return entries
}

/**
 * The entries in a record's file, and the bytes that they take. A last line with no end was being written when the
 * server was killed. Nobody was told that it was stored.
 */
export function parseRecord(bytes: Buffer, key: Key): { entries: Entries; whole: number; isTorn: boolean } {
  const whole = bytes.lastIndexOf('\n') + 1
  const lines = bytes.toString('utf8', 0, whole).split(/\r?\n/).slice(0, -1)
  // A first line is written in one step, so one that has no end is damage.
  if (whole === 0 && bytes.length > 0) throw new StoreError(`the record ${key.join('/')} is damaged at line 1`)
  return { entries: lines.map((line, at) => entryIn(line, at, key)), whole, isTorn: whole < bytes.length }
}
