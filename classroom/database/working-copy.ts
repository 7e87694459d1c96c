// The journals of one game that one server owns: their copy in a folder, and the way of each change into the database.
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change, Copy } from '../store/mirror.js'
import type { JournalRow } from './batch.js'
import type { Commits } from './commits.js'
import type { Sql } from './database.js'
import { download, STORED_ROW, type StoredRow } from './download.js'

/** Whose journals they are. */
export interface Holder {
  readonly server: string
  readonly game: string
  /** The version of a published game, or else ''. */
  readonly published: string
  readonly edition: string | null
}

export class WorkingCopy implements Copy {
  /** Those of the rooms that go on, by name. */
  readonly rows = new Map<string, JournalRow>()
  /** The ids of those that have been fetched, and are not yet known to be in use. */
  private readonly fetched = new Set<string>()

  constructor(
    private readonly sql: Sql,
    private readonly commits: Commits,
    readonly holder: Holder,
    readonly folder: string,
  ) {}

  /** Fetches all that the server owns, or only those that it has just taken over. Gives their rows. */
  async fetch(which: 'all' | 'new'): Promise<readonly StoredRow[]> {
    const { server, game, published } = this.holder
    const rows = await this.sql.query<StoredRow>(
      `select ${STORED_ROW} from teachpack.journals
       where owner = $1 and game = $2 and published = $3 ${which === 'new' ? 'and not is_loaded' : ''}`,
      [server, game, published],
    )
    await mkdir(join(this.folder, 'rooms'), { recursive: true })
    for (const row of rows.filter(({ id }) => !this.fetched.has(id))) {
      await download(this.sql, row, this.folder)
      this.fetched.add(row.id)
      if (row.folder === 'rooms') this.rows.set(row.name, row)
    }
    return rows
  }

  /** From now on, worlds are sent to these rooms. */
  async markLoaded(rows: readonly StoredRow[]): Promise<void> {
    const ids = rows.map(({ id }) => id)
    await this.sql.query('update teachpack.journals set is_loaded = true where id = any ($1) and owner = $2', [
      ids,
      this.holder.server,
    ])
    for (const id of ids) this.fetched.delete(id)
  }

  take(change: Change): void {
    const [, name] = change
    const { published, edition } = this.holder
    const batch = this.commits.batch()
    if (change[0] === 'write' && change[2] === 'journal' && change[3] === 0 && !this.rows.has(name))
      this.rows.set(name, batch.make({ published, name, edition }, change[4].split('\n', 1)[0] ?? ''))
    const row = this.rows.get(name)
    if (row === undefined) return

    if (change[0] === 'cut') return batch.cut(row, change[2], change[3])
    if (change[0] === 'write') {
      if (row.edition !== edition && change[2] === 'journal') {
        batch.setEdition(row, edition)
        this.rows.set(name, { ...row, edition })
      }
      return batch.write(row, change[2], change[3], Buffer.from(change[4]))
    }
    this.rows.delete(name)
    // Nothing reads the journals of a published game's rooms once they are over.
    if (change[0] === 'move' && published === '') batch.move(row, change[2])
    else batch.discard(row)
  }
}
