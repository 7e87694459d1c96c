// The troubles are kept in the data folder, so that they outlive a restart. See docs/console.md.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { Count } from '../../core/wire/frames.js'
import { LOOK_BACK } from '../../universe/journal/store.js'
import type { Report } from '../../universe/room/reports.js'
import { inPlainWords } from '../../universe/server/journal-file.js'
import type { Trouble, Troubles } from './troubles.js'

const VERSION = 1

/** The troubles in the file take at most this many bytes. The earliest are left out. */
const MOST_BYTES = 1_000_000

/** Milliseconds from a change until it is written, with all that have followed it. */
const DELAY = 1000

const StoredTrouble: t.Type<Trouble> = t.intersection([
  t.type({
    type: t.keyof<Record<Report['type'], null>>({
      fault: null,
      refused: null,
      'world-fault': null,
      'world-refused': null,
      slow: null,
      note: null,
      storage: null,
    }),
    text: t.string,
    count: Count,
    at: Count,
  }),
  t.partial({
    student: t.string,
    game: t.string,
    code: t.string,
    room: t.type({ id: t.string, name: t.union([t.string, t.null]) }),
  }),
])

const AnyVersion = t.type({ teachpack: t.literal('troubles'), version: Count })
const ThisVersion = t.type({ version: t.literal(VERSION), troubles: t.array(StoredTrouble) })

export class TroublesFile {
  private readonly path: string
  private timer: NodeJS.Timeout | undefined
  private isFailing = false

  /** Brings back the folder's recent troubles, and writes each change from now on. The folder must have been claimed. */
  constructor(
    folder: string,
    private readonly troubles: Troubles,
    private readonly report: (report: Report) => void,
  ) {
    this.path = join(folder, 'troubles.json')
    if (troubles.all().length > 0) this.writeSoon()
    troubles.watchers.add(() => this.writeSoon())
    troubles.restore(this.read().filter(({ at }) => at > Date.now() - LOOK_BACK))
  }

  /** Writes what has changed, wholly or not at all. If that fails it is reported once, and tried until it works. */
  flush(): void {
    if (this.timer === undefined) return
    clearTimeout(this.timer)
    this.timer = undefined
    const text = JSON.stringify({ teachpack: 'troubles', version: VERSION, troubles: latest(this.troubles.all()) })
    try {
      inPlainWords(() => {
        // A fault may show hidden cards.
        writeFileSync(`${this.path}.new`, `${text}\n`, { mode: 0o600 })
        renameSync(`${this.path}.new`, this.path)
      })
      this.isFailing = false
    } catch (error) {
      const text = `${this.path} cannot be written (${messageOf(error)}), so a restart would lose the latest troubles.`
      if (!this.isFailing) this.report({ type: 'storage', text })
      this.isFailing = true
      this.writeSoon()
    }
  }

  private writeSoon(): void {
    this.timer ??= setTimeout(() => this.flush(), DELAY).unref()
  }

  private read(): readonly Trouble[] {
    try {
      return existsSync(this.path) ? inPlainWords(() => troublesIn(readFileSync(this.path, 'utf8'))) : []
    } catch (error) {
      const text = `The troubles in ${this.path} cannot be read (${messageOf(error)}). ${this.setAside()}`
      this.report({ type: 'note', text })
      return []
    }
  }

  /** Moves the file out of the way of the next, and says how that went. */
  private setAside(): string {
    try {
      inPlainWords(() => renameSync(this.path, `${this.path}.set-aside`))
      return 'It is kept as troubles.json.set-aside.'
    } catch (error) {
      return `It could not be set aside: ${messageOf(error)}.`
    }
  }
}

function troublesIn(text: string): readonly Trouble[] {
  const file: unknown = JSON.parse(text)
  if (!AnyVersion.is(file)) throw new PlainError('it is some other kind of file')
  if (file.version > VERSION) throw new PlainError(`it has version ${file.version}, from a later teachpack`)
  if (!ThisVersion.is(file)) throw new PlainError('it is damaged')
  return file.troubles
}

function latest(troubles: readonly Trouble[]): readonly Trouble[] {
  let bytes = 0
  const lastLeftOut = troubles.findLastIndex(
    (each) => (bytes += Buffer.byteLength(JSON.stringify(each)) + 1) > MOST_BYTES,
  )
  return troubles.slice(lastLeftOut + 1)
}
