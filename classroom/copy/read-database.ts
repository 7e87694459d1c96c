// What a database holds. Nothing here writes to it.
import { STORED_ROW, type StoredRow } from '../database/download.js'
import { fetchRecord } from '../database/database-records.js'
import type { Sql } from '../database/database.js'
import type { Part } from '../store/mirror.js'
import { type Entries, type Key, StoreError } from '../store/records.js'
import type { Contents, KeptJournal } from './contents.js'

export interface DatabaseJournal extends KeptJournal {
  readonly row: StoredRow
}

/** The pieces that start within one stretch of this many bytes are read together. */
const STRETCH = 1_000_000

/** `sql` is one transaction, which lasts as long as the contents are read. */
export async function readDatabase(sql: Sql): Promise<Contents<DatabaseJournal>> {
  const rows = await sql.query<StoredRow & { stretches: Partial<Record<Part, number[]>> | null }>(
    `select ${STORED_ROW}, (
       select json_object_agg(part, starts) from (
         select part, array_agg(distinct start / ${STRETCH} * ${STRETCH}) as starts
         from teachpack.pieces where journal = j.id and length(bytes) > 0 group by part) as parts) as stretches
     from teachpack.journals j order by published, folder, name`,
  )
  const journals = rows.map(({ stretches, ...row }) => ({
    row,
    published: row.published,
    folder: row.folder,
    name: row.name,
    ended: row.ended instanceof Date ? row.ended : undefined,
    companions: (Object.keys(stretches ?? {}) as Part[]).filter((part) => part !== 'journal'),
    read: (part: Part) => bytesOf(sql, row.id, part, stretches?.[part] ?? []),
  }))

  const records = await sql.query<{ kind: string; id: string; count: number }>(
    'select kind, id, count from teachpack.records order by kind, id',
  )
  const keys = await sql.query<{ name: string; value: string }>('select name, value from teachpack.keys')
  const keyCalled = (wanted: string): string | undefined => keys.find(({ name }) => name === wanted)?.value
  return {
    journals,
    records: records.map(({ kind, id, count }) => ({ key: [kind, id], read: () => entriesOf(sql, [kind, id], count) })),
    keys: { console: keyCalled('console'), table: keyCalled('table') },
  }
}

async function* bytesOf(sql: Sql, journal: string, part: Part, starts: readonly number[]): AsyncGenerator<Buffer> {
  for (const start of starts.toSorted((one, other) => one - other)) {
    const rows = await sql.query<{ bytes: Buffer }>(
      `select coalesce(string_agg(bytes, '' order by start), '') as bytes from teachpack.pieces
       where journal = $1 and part = $2 and start >= $3 and start < $3 + ${STRETCH}`,
      [journal, part, start],
    )
    yield* rows.map(({ bytes }) => bytes)
  }
}

async function entriesOf(sql: Sql, key: Key, count: number): Promise<Entries> {
  try {
    const { entries } = await fetchRecord(sql, key)
    if (entries.length === count) return entries
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
  }
  throw new StoreError(`the record ${key.join('/')} is damaged`)
}
