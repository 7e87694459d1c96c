// Records in the database. Any server may change any record: a change is made only to the revision that it was made from.
import { randomUUID } from 'node:crypto'
import { setTimeout as pause } from 'node:timers/promises'
import { checkKey, type Entries, type Key, type Records, StoreError } from '../store/records.js'
import { Turns } from '../store/turns.js'
import { claim, release } from './claims.js'
import { type Database, OUT_OF_REACH, type Sql } from './database.js'

/** Milliseconds: how old the count of all bytes may be, and between two looks at a task that another server is doing. */
const TIME = { size: 10_000, task: 50 }

export interface Writer {
  /** The id of the server's lease. */
  server(): string
  /** Tells the other servers of a change, and waits until they have heard. */
  tell?(key: Key): Promise<unknown>
}

export class DatabaseRecords implements Records {
  private readonly turns = new Turns()
  private readonly tasks = new Turns()
  private readonly watchers = new Map<string, ((id?: string) => Promise<void>)[]>()
  private counted: { readonly at: number; bytes: number } | undefined

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {}

  read(key: Key): Promise<Entries> {
    return this.inTurn(key, async () => (await this.fetch(key)).entries)
  }

  append(key: Key, entry: unknown): Promise<void> {
    return this.inTurn(key, async () => {
      await this.write(key, [entry])
    }).then(() => this.tell(key))
  }

  async update(key: Key, change: (entries: Entries) => Entries): Promise<void> {
    const hasChanged = await this.inTurn(key, async () => {
      for (;;) {
        const before = await this.fetch(key)
        const after = change(before.entries)
        if (after === before.entries) return false
        if (await this.write(key, after, before)) return true
      }
    })
    if (hasChanged) await this.tell(key)
  }

  async ids(kind: string): Promise<readonly string[]> {
    const rows = await this.database.patient.query<{ id: string }>('select id from teachpack.records where kind = $1', [
      kind,
    ])
    return rows.map(({ id }) => id).toSorted()
  }

  /** What other servers have written in the last few seconds may be left out. */
  async size(): Promise<number> {
    if (this.counted !== undefined && performance.now() - this.counted.at < TIME.size) return this.counted.bytes
    const [row] = await this.database.patient.query<{ bytes: number }>(
      'select sum(bytes)::bigint as bytes from teachpack.records',
    )
    return (this.counted = { at: performance.now(), bytes: row?.bytes ?? 0 }).bytes
  }

  watch(kind: string, watcher: (id?: string) => Promise<void>): void {
    this.watchers.set(kind, [...(this.watchers.get(kind) ?? []), watcher])
  }

  /** Another server has changed a record; or, with no key, it may have changed any. */
  async hear(key?: Key): Promise<void> {
    const watchers = key === undefined ? [...this.watchers.values()].flat() : (this.watchers.get(key[0]) ?? [])
    for (const watcher of watchers) await watcher(key?.[1])
  }

  alone<T>(name: string, task: () => Promise<T>): Promise<T> {
    const { database } = this
    const server = this.writer.server()
    const done = this.tasks.take(name, async () => {
      while ((await claim(database.patient, 'task', name, server)) !== server) await pause(TIME.task)
      return task()
    })
    this.tasks.take(name, () => database.insist(() => release(database, 'task', name, server))).catch(() => {})
    return done
  }

  private inTurn<T>(key: Key, work: () => Promise<T>): Promise<T> {
    checkKey(key)
    return this.turns.take(key.join('/'), work)
  }

  private async tell(key: Key): Promise<void> {
    if (this.watchers.has(key[0])) await this.writer.tell?.(key)
  }

  private fetch(key: Key): Promise<Fetched> {
    return fetchRecord(this.database.patient, key)
  }

  /** Adds entries; or replaces those that were there `before`, and says whether they still were. */
  private async write(key: Key, entries: Entries, before?: Fetched): Promise<boolean> {
    const { database } = this
    const { statement, bytes } = writing(this.writer.server(), key, entries, before)
    // Once it may have been sent, only the database can say what became of it.
    const [answer] = await database.insist(
      () => database.query<{ outcome: 'stored' | 'changed' | 'fenced' }>(...statement),
      (error) => error.message === OUT_OF_REACH,
    )
    if (answer?.outcome === 'fenced') throw new StoreError('this server has been away for too long')
    if (answer?.outcome === 'stored' && this.counted !== undefined) this.counted.bytes += bytes - (before?.bytes ?? 0)
    return answer?.outcome === 'stored'
  }
}

interface Fetched {
  readonly entries: Entries
  /** Null for a record that is not there. */
  readonly revision: string | null
  readonly bytes: number
}

export async function fetchRecord(sql: Sql, key: Key): Promise<Fetched> {
  const rows = await sql.query<{ revision: string; bytes: number; json: Buffer }>(
    `select revision, bytes, json from teachpack.records join teachpack.entries using (kind, id)
     where kind = $1 and id = $2 order by number`,
    key,
  )
  const { revision = null, bytes = 0 } = rows[0] ?? {}
  return { revision, bytes, entries: rows.map(({ json }) => JSON.parse(json.toString()) as unknown) }
}

/** The statement that adds entries to a record, or replaces what it was `before`; and their size. */
export function writing(
  server: string,
  key: Key,
  entries: Entries,
  before?: Fetched,
): { readonly statement: readonly [string, readonly unknown[]]; readonly bytes: number } {
  const texts = entries.map((entry) => Buffer.from(JSON.stringify(entry)))
  return {
    statement: [
      'select teachpack.store_record($1, $2, $3, $4, $5, $6, $7) as outcome',
      [server, randomUUID(), ...key, before === undefined, before?.revision, texts],
    ],
    bytes: texts.reduce((sum, text) => sum + text.length, 0),
  }
}
