// Writes a database's contents into an empty folder.
import { join } from 'node:path'
import { show } from '../../core/text/show.js'
import type { Sql } from '../database/database.js'
import { download } from '../database/download.js'
import { writeKey } from '../store/folder-keys.js'
import { FolderRecords } from '../store/folder-records.js'
import { isKey, StoreError } from '../store/records.js'
import { type Contents, isJournalPlace, KEY_NAMES, pathOf, rootOf } from './contents.js'
import type { DatabaseJournal } from './read-database.js'

export async function fillFolder(root: string, sql: Sql, contents: Contents<DatabaseJournal>): Promise<void> {
  checkNames(contents)
  for (const { row } of contents.journals) await download(sql, row, join(root, rootOf(row.published)))
  const records = new FolderRecords(root)
  for (const record of contents.records) {
    const entries = await record.read()
    await records.update(record.key, () => entries)
  }
  for (const name of KEY_NAMES) {
    const key = contents.keys[name]
    if (key !== undefined) writeKey(root, name, key)
  }
}

/** Each name is about to be a path. None may lead out of the folder, or to the file of another. */
function checkNames({ journals, records }: Contents): void {
  const paths = new Set<string>()
  for (const journal of journals) {
    const path = pathOf(journal)
    if (!isJournalPlace(journal)) throw new StoreError(`${show(path)} is not a name that a journal can have`)
    if (paths.has(path)) throw new StoreError(`two journals have the name ${show(path)}`)
    paths.add(path)
  }
  for (const { key } of records)
    if (!isKey(key)) throw new StoreError(`${show(key.join('/'))} is not a name that a record can have`)
}
