// Copies a data folder into a database, or back. A copy is checked before it counts, so one that fails changes nothing.
import { existsSync, statSync } from 'node:fs'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, printable } from '../../core/text/show.js'
import { lockFolder } from '../../universe/server/lock.js'
import { Database, type Sql } from '../database/database.js'
import { countLeases, endExpired, LEASE_SECONDS } from '../database/lease.js'
import { migrate, reasonOf, TABLES_VERSION } from '../database/schema.js'
import { knownSecret } from '../prototype/cipher.js'
import { StoreError } from '../store/records.js'
import { compare, type Counts } from './compare.js'
import { type Contents, KEY_WORDS, pathOf } from './contents.js'
import { throughDraft } from './draft.js'
import { fillDatabase } from './fill-database.js'
import { fillFolder } from './fill-folder.js'
import { readDatabase } from './read-database.js'
import { type FolderContents, readFolder } from './read-folder.js'

export interface Copied {
  readonly counts: Counts
  /** Sentences about what was not copied, or not as one might expect. */
  readonly notes: readonly string[]
}

const EACH_SERVERS_OWN = ['troubles.json', 'copies/']

export async function copyToDatabase(folder: string, address: string): Promise<Copied> {
  if (!existsSync(folder)) throw new PlainError(`There is no folder ${folder}.`)
  return whileUnused(folder, async () => {
    const found = readFolder(folder)
    if (found.journals.length + found.records.length === 0 && found.keys.console === undefined)
      throw new PlainError(
        `${folder} has no journals, records or console's key. A data folder is one that serve has used, such as .teachpack/4242.`,
      )
    const notes = await notesOn(found)
    const table = knownSecret() || undefined
    const withTableKey = (contents: Contents): Contents => ({
      ...contents,
      keys: { ...contents.keys, table: contents.keys.table ?? table },
    })
    if (found.keys.table === undefined)
      notes.push(
        table === undefined
          ? 'Neither the folder nor this computer has a key to saved tables, so none was copied.'
          : `The folder does not have ${KEY_WORDS.table}, so this computer's was copied.`,
      )

    return inOneTransaction(address, async (sql, label) => {
      await claimEmpty(sql, label)
      for (const journal of await fillDatabase(sql, withTableKey(found)))
        if (journal.folder === 'rooms')
          notes.push(`${pathOf(journal)} has no header that can be read. It was copied, but no server will open it.`)
      return { notes, counts: await check(withTableKey(readFolder(folder)), await readDatabase(sql)) }
    })
  })
}

/** Servers may go on meanwhile: all is read as it was at one moment. */
export function copyToFolder(address: string, folder: string): Promise<Copied> {
  const copyInto = (draft: string): Promise<Copied> =>
    inOneTransaction(address, async (sql, label) => {
      await sql.query('set transaction isolation level repeatable read, read only')
      await checkTables(sql, label)
      const servers = await countLeases(sql)
      await fillFolder(draft, sql, await readDatabase(sql))
      const inUse = `The database is in use by ${counted(servers, 'server')}. The copy has all that was stored when it began, and nothing later.`
      return { notes: servers > 0 ? [inUse] : [], counts: await check(await readDatabase(sql), readFolder(draft)) }
    })
  const copy = (): Promise<Copied> => throughDraft(folder, copyInto)
  return existsSync(folder) ? whileUnused(folder, copy) : copy()
}

async function whileUnused<T>(folder: string, work: () => Promise<T>): Promise<T> {
  if (!statSync(folder).isDirectory()) throw new PlainError(`${folder} is a file, not a folder.`)
  const unlock = await lockFolder(folder).catch((error: unknown) => {
    throw error instanceof PlainError
      ? new PlainError(`A server, or another copy, is using the folder ${folder}. Stop it first.`)
      : error
  })
  return work().finally(unlock)
}

async function inOneTransaction<T>(address: string, work: (sql: Sql, label: string) => Promise<T>): Promise<T> {
  const database = new Database(address, 1)
  try {
    return await database.inTransaction((sql) => work(sql, database.label))
  } catch (error) {
    throw error instanceof StoreError ? new PlainError(`The copy failed: ${reasonOf(error)}.`) : error
  } finally {
    await database.close()
  }
}

/** Says what will be left out. Throws if any record is damaged, and names them all. */
async function notesOn({ records, others }: FolderContents): Promise<string[]> {
  const notes = others.map((path) =>
    EACH_SERVERS_OWN.includes(path)
      ? `${path} was not copied, since each server has its own.`
      : `${path} was not copied, since it holds no journal, companion, record or key.`,
  )
  const damaged: string[] = []
  for (const record of records) {
    try {
      if (await record.isTorn())
        notes.push(`The last line of the record ${record.key.join('/')} was never finished, and was not copied.`)
    } catch (error) {
      if (!(error instanceof StoreError)) throw error
      damaged.push(error.message)
    }
  }
  if (damaged.length === 0) return notes
  throw refusal('Nothing was copied. Put back each of these from a backup, or move it out of records/:', damaged)
}

/** Until the transaction ends, a server that starts or another copy waits for its turn to migrate. */
async function claimEmpty(sql: Sql, label: string): Promise<void> {
  await migrate(sql)
  await sql.query('set local idle_in_transaction_session_timeout to default')
  await sql.query('lock table teachpack.servers in exclusive mode')
  await endExpired(sql)
  const servers = await countLeases(sql)
  if (servers > 0)
    throw new PlainError(
      `${label} is in use by ${counted(servers, 'server')}. Stop them all first. One that was killed counts for ${LEASE_SECONDS} seconds more.`,
    )
  const kept = await sql.query('select from teachpack.journals union all select from teachpack.records limit 1')
  if (kept.length > 0)
    throw new PlainError(`${label} already has journals or records, and a copy goes only into an empty database.`)
}

/** A database that is read from is not migrated. */
async function checkTables(sql: Sql, label: string): Promise<void> {
  if ((await sql.query("select where to_regclass('teachpack.migrations') is not null")).length === 0)
    throw new PlainError(`${label} has nothing to copy: no teachpack server has used it.`)
  const version = (await sql.query('select from teachpack.migrations')).length
  if (version !== TABLES_VERSION)
    throw new PlainError(
      `The tables in ${label} have version ${version}, and this teachpack copies version ${TABLES_VERSION}. Use the release that its servers run.`,
    )
}

async function check(original: Contents, copy: Contents): Promise<Counts> {
  const { counts, differences } = await compare(original, copy)
  if (differences.length === 0) return counts
  throw refusal(`The check found ${counted(differences.length, 'difference')}, so the copy was not kept:`, differences)
}

const refusal = (sentence: string, items: readonly string[]): PlainError =>
  new PlainError([sentence, ...items.map(printable)].join('\n  '))
