// A journal's way from the database into a folder that is laid out as the data folder is.
import { appendFile, mkdir, rename, utimes, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { COMPANIONS } from '../../universe/journal/store.js'
import { companionOf, OWNER_ONLY } from '../../universe/server/journal-file.js'
import type { Part } from '../store/mirror.js'
import type { JournalRow } from './batch.js'
import type { Sql } from './database.js'

export interface StoredRow extends JournalRow {
  readonly folder: 'rooms' | 'ended' | 'set-aside'
  /** A time, or Infinity while its room goes on. */
  readonly ended: Date | number
}

/** The columns of a StoredRow. */
export const STORED_ROW = 'id, published, name, game, code, edition, folder, ended'

/** About this many bytes of each part are fetched at a time. */
const AT_ONCE = 4_000_000

/** Writes a journal and its companions below `root`. The journal appears last, and whole. */
export async function download(sql: Sql, row: StoredRow, root: string): Promise<void> {
  const path = join(root, row.folder, row.name)
  const draft = `${path}.new`
  const fetch = (start: number, part?: Part): Promise<{ part: Part; bytes: Buffer }[]> =>
    sql.query(
      `select part, string_agg(bytes, '' order by start) as bytes from teachpack.pieces
       where journal = $1 and part = any ($2) and start >= $3 and start < $3 + ${AT_ONCE} group by part`,
      [row.id, part === undefined ? ['journal', ...COMPANIONS] : [part], start],
    )

  await save(draft, '')
  for (const { part, bytes } of await fetch(0)) {
    const file = part === 'journal' ? draft : companionOf(path, part)
    await save(file, bytes)
    for (let [size, last] = [bytes.length, bytes]; last.length >= AT_ONCE; size += last.length) {
      last = (await fetch(size, part))[0]?.bytes ?? Buffer.alloc(0)
      await appendFile(file, last)
    }
  }
  if (row.ended instanceof Date) await utimes(draft, row.ended, row.ended)
  await rename(draft, path)
}

async function save(path: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
  await writeFile(path, content, { mode: OWNER_ONLY })
}
