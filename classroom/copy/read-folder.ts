// What a data folder holds. Nothing here writes to it.
import { createReadStream, readdirSync, type Stats, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { COMPANIONS } from '../../universe/journal/store.js'
import { companionOf } from '../../universe/server/journal-file.js'
import { readKey } from '../store/folder-keys.js'
import { parseRecord } from '../store/folder-records.js'
import { isKey, type Key } from '../store/records.js'
import {
  type Contents,
  FOLDERS,
  isJournalPlace,
  type JournalPlace,
  type KeptJournal,
  type KeptRecord,
  KEY_NAMES,
  pathOf,
} from './contents.js'

export interface FolderRecord extends KeptRecord {
  /** Whether its last line has no end. Throws a StoreError if it is damaged. */
  isTorn(): Promise<boolean>
}

export interface FolderContents extends Contents {
  readonly records: readonly FolderRecord[]
  /** The paths of all else that is in it. That of a folder ends in a slash. */
  readonly others: readonly string[]
}

/** The folders that a server makes. No other is looked into. */
const IS_OURS = /^(records(\/[^/]+)?|published(\/[^/]+)?|(published\/[^/]+\/)?(rooms|ended|set-aside|snapshots))$/

const JOURNAL = /^(?:published\/([^/]+)\/)?([^/]+)\/([^/]+)$/
const RECORD = /^records\/([^/]+)\/([^/]+)\.jsonl$/

/** Links are followed, as a server follows them. One that leads nowhere has no stats. */
function* walk(root: string, inside = ''): Generator<[path: string, stats: Stats | undefined]> {
  for (const name of readdirSync(join(root, inside)).toSorted()) {
    const path = inside + name
    const stats = statSync(join(root, path), { throwIfNoEntry: false })
    if (!stats?.isDirectory()) yield [path, stats]
    else if (IS_OURS.test(path)) yield* walk(root, `${path}/`)
    else yield [`${path}/`, stats]
  }
}

export function readFolder(root: string): FolderContents {
  const found = new Map(walk(root))
  const files = [...found].flatMap(([path, stats]) => (stats?.isFile() ? { path, stats } : []))
  const others = new Set(found.keys())
  /** Counts a file among the contents, if it is there, has something in it, and has not been counted. */
  function take(path: string): boolean {
    const stats = found.get(path)
    return stats !== undefined && stats.isFile() && stats.size > 0 && others.delete(path)
  }

  function journalAt(place: JournalPlace, { mtimeMs }: Stats): KeptJournal {
    const path = pathOf(place)
    others.delete(path)
    return {
      ...place,
      ended: place.folder === 'rooms' ? undefined : new Date(mtimeMs),
      companions: COMPANIONS.filter((which) => take(companionOf(path, which).replaceAll('\\', '/'))),
      read: (part) => createReadStream(join(root, part === 'journal' ? path : companionOf(path, part))),
    }
  }

  // Rooms that go on are first, so that a snapshot is theirs if an ended journal has the same name.
  const journals = FOLDERS.flatMap((folder) =>
    files.flatMap(({ path, stats }) => {
      const [, published = '', within, name = ''] = JOURNAL.exec(path) ?? []
      const place = { published, folder, name }
      return within === folder && isJournalPlace(place) ? journalAt(place, stats) : []
    }),
  )

  const records = files.flatMap(({ path }): FolderRecord | [] => {
    const [, kind = '', id = ''] = RECORD.exec(path) ?? []
    const key: Key = [kind, id]
    if (!isKey(key) || !take(path)) return []
    const parse = async () => parseRecord(await readFile(join(root, path)), key)
    return { key, read: async () => (await parse()).entries, isTorn: async () => (await parse()).isTorn }
  })

  const keys = { console: readKey(root, 'console'), table: readKey(root, 'table') }
  for (const name of KEY_NAMES) if (keys[name] !== undefined) take(`${name}-key`)
  return { journals, records, keys, others: [...others] }
}
