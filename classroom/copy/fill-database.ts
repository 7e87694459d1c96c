// Stores a data folder's contents in a database, by the statements that a server stores with.
import { Batch, type JournalRow } from '../database/batch.js'
import { writing } from '../database/database-records.js'
import type { Sql } from '../database/database.js'
import { giveUp, takeLease } from '../database/lease.js'
import type { Part } from '../store/mirror.js'
import { type Contents, type KeptJournal, KEY_NAMES } from './contents.js'

/** A batch is sent once it has so many bytes, or changes. A line that is longer still is taken for damage, and split. */
const MOST = { bytes: 2_000_000, changes: 500, line: 32_000_000 }

/** `sql` is one transaction. Gives the journals that were stored as those of no game, since they have no header. */
export async function fillDatabase(sql: Sql, { journals, records, keys }: Contents): Promise<readonly KeptJournal[]> {
  const { id: server } = await takeLease(sql, { address: '', games: {} })
  for (const record of records) await sql.query(...writing(server, record.key, await record.read()).statement)
  // A server that has been started on the database will have made keys of its own.
  for (const name of KEY_NAMES.filter((each) => keys[each] !== undefined))
    await sql.query('insert into teachpack.keys values ($1, $2) on conflict (name) do update set value = $2', [
      name,
      keys[name],
    ])

  // Ending a room forgets its members, so those of the rooms that go on are stored last.
  const upload = new Upload(sql, server)
  const rows = [
    ...(await upload.all(journals.filter(({ folder }) => folder !== 'rooms'))),
    ...(await upload.all(journals.filter(({ folder }) => folder === 'rooms'))),
  ]
  await sql.query(
    `update teachpack.journals j set ended = t.ended
     from unnest($1::uuid[], $2::timestamptz[]) as t (id, ended) where j.id = t.id and t.ended is not null`,
    [rows.map(([, { id }]) => id), rows.map(([{ ended }]) => ended?.toISOString())],
  )
  await giveUp(sql, server)
  return rows.filter(([, { code }]) => code === '').map(([journal]) => journal)
}

class Upload {
  private batch = new Batch()
  private changes = 0
  private sent = 0

  constructor(
    private readonly sql: Sql,
    private readonly server: string,
  ) {}

  async all(journals: readonly KeptJournal[]): Promise<readonly (readonly [KeptJournal, JournalRow])[]> {
    const rows: [KeptJournal, JournalRow][] = []
    for (const journal of journals) rows.push([journal, await this.journal(journal)])
    // A move drops the companions in its own batch.
    await this.send()
    for (const [journal, row] of rows)
      for (const which of journal.companions) await this.write(row, which, 0, journal.read(which))
    await this.send()
    return rows
  }

  private async journal(journal: KeptJournal): Promise<JournalRow> {
    const { published, name, folder } = journal
    const pieces = inWholeLines(journal.read('journal'))
    const first = (await pieces.next()).value ?? Buffer.alloc(0)
    const row = this.batch.make({ published, name, edition: null }, first.toString('utf8', 0, first.indexOf('\n')))
    await this.write(row, 'journal', 0, [first])
    await this.write(row, 'journal', first.length, pieces)
    if (folder !== 'rooms') this.batch.move(row, folder)
    return row
  }

  private async write(
    row: JournalRow,
    part: Part,
    at: number,
    pieces: AsyncIterable<Buffer> | Buffer[],
  ): Promise<void> {
    for await (const bytes of pieces) {
      this.batch.write(row, part, at, bytes)
      at += bytes.length
      if (++this.changes >= MOST.changes || this.batch.bytes >= MOST.bytes) await this.send()
    }
  }

  private async send(): Promise<void> {
    await this.sql.query(...this.batch.statement(this.server, ++this.sent))
    this.batch = new Batch()
    this.changes = 0
  }
}

/** The same bytes, in pieces that end where a line does. The last may be a torn line. */
async function* inWholeLines(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer, undefined> {
  let held: Buffer[] = []
  let size = 0
  for await (const piece of pieces) {
    const end = size > MOST.line ? piece.length : piece.lastIndexOf('\n') + 1
    if (end > 0) {
      yield Buffer.concat([...held, piece.subarray(0, end)])
      ;[held, size] = [[], 0]
    }
    held.push(piece.subarray(end))
    size += piece.length - end
  }
  if (size > 0) yield Buffer.concat(held)
}
