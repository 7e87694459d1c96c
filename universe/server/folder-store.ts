import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import type { Store } from '../journal/store.js'
import { inPlainWords, JournalFile, unused } from './journal-file.js'
import { lockFolder } from './lock.js'

/** The data folder: journals of rooms that go on in rooms/, of those that are over in ended/, and set-aside/. */
export interface FolderStore extends Store {
  readonly folder: string
}

/** Claims the folder for this server, making it if need be. */
export async function openFolderStore(typed: string): Promise<FolderStore> {
  const folder = resolve(typed)
  const rooms = join(folder, 'rooms')
  const orRefuse = (work: () => void): void => {
    try {
      inPlainWords(work)
    } catch (error) {
      throw new PlainError(`Journals cannot be kept in ${folder}: ${messageOf(error)}.`)
    }
  }

  orRefuse(() => mkdirSync(rooms, { recursive: true }))
  const close = await lockFolder(folder)
  const probe = join(rooms, '.probe')
  try {
    orRefuse(() => writeFileSync(probe, 'Can this folder be written to?'))
  } catch (error) {
    close()
    throw error
  } finally {
    // A virus scanner may be holding it, and it does no harm if it stays.
    await rm(probe).catch(() => {})
  }
  return storeIn(folder, close)
}

/** The store in a folder that has been claimed. `close` lets the claim go. */
export function storeIn(folder: string, close: () => void): FolderStore {
  const rooms = join(folder, 'rooms')
  /** One object for each file in rooms/, so that all who hold it follow it when it moves. */
  const live = new Map<string, JournalFile>()
  function journalAt(path: string): JournalFile {
    const journal = live.get(path) ?? new JournalFile(path, () => live.delete(path))
    live.set(path, journal)
    return journal
  }

  return {
    folder,
    close,
    journals: () => journalsAmong(readdirSync(rooms), rooms).map(journalAt),
    endedSince: (time, most) => writtenSince(join(folder, 'ended'), time, most),
    setAside: (most) => writtenSince(join(folder, 'set-aside'), 0, most),
    // A room's name is never part of a path.
    create({ started, game, code }) {
      const time = new Date(started).toISOString().replace(/[:.]/g, '-')
      return journalAt(unused(join(rooms, `${time}-${game.replace(/[^\w-]+/g, '_').slice(0, 40)}-${code}.jsonl`)))
    },
  }
}

/** A journal's name begins with its time, so these are oldest first. */
const journalsAmong = (names: readonly string[], folder: string): readonly string[] =>
  names
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .map((name) => join(folder, name))

async function writtenSince(folder: string, time: number, most: number): Promise<readonly JournalFile[]> {
  const found: JournalFile[] = []
  for (const path of journalsAmong(await readdir(folder).catch(() => []), folder).slice(-most)) {
    const written = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0
    if (written > time) found.push(new JournalFile(path))
  }
  return found
}
