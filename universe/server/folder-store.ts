import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { codeOf, PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { removeCheckpoint } from '../journal/checkpoint.js'
import type { Header } from '../journal/format.js'
import { lockFolder } from './lock.js'

/** The data folder: journals of rooms that go on in rooms/, of those that are over in ended/, and set-aside/. */
export interface Store {
  readonly folder: string
  /** The journals in rooms/, oldest first. */
  journals(): readonly string[]
  /** Where a new room's journal goes. A room's name is never part of it. */
  pathFor(header: Header): string
  /** Moves a journal, unchanged, and gives its new path. */
  move(path: string, to: 'ended' | 'set-aside'): string
  close(): void
}

export async function openStore(typed: string): Promise<Store> {
  const folder = resolve(typed)
  const rooms = join(folder, 'rooms')
  const orRefuse = (work: () => void): void => {
    try {
      work()
    } catch (error) {
      throw new PlainError(`Journals cannot be kept in ${folder}: ${describeDiskError(error)}.`)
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
    if (existsSync(probe)) rmSync(probe)
  }

  return {
    folder,
    close,
    journals: () =>
      readdirSync(rooms)
        .filter((name) => name.endsWith('.jsonl'))
        .sort()
        .map((name) => join(rooms, name)),
    pathFor({ started, game, code }) {
      const time = new Date(started).toISOString().replace(/[:.]/g, '-')
      return unused(join(rooms, `${time}-${game.replace(/[^\w-]+/g, '_').slice(0, 40)}-${code}.jsonl`))
    },
    move(path, to) {
      mkdirSync(join(folder, to), { recursive: true })
      const destination = unused(join(folder, to, basename(path)))
      renameSync(path, destination)
      removeCheckpoint(path)
      return destination
    },
  }
}

const unused = (path: string): string => (existsSync(path) ? unused(path.replace(/\.jsonl$/, '+.jsonl')) : path)

const DISK_ERRORS: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is as large as the system allows',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOTDIR: 'it is a file, not a folder',
  EEXIST: 'it is a file, not a folder',
  EMFILE: 'too many files are open',
}

export const describeDiskError = (error: unknown): string => DISK_ERRORS[String(codeOf(error))] ?? messageOf(error)
