// The journals of one published game, in a folder of their own and within its share of the disk.
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Store, StoredJournal } from '../../../universe/journal/store.js'
import { storeIn } from '../../../universe/server/folder-store.js'

const FULL = 'this game has used its share of the disk, and must be published again'

/** What a file takes, however little it holds. */
const BLOCK = 4096

/** Milliseconds between two looks at a folder that is full. */
const RECOUNT = 5000

export function folderStore(folder: string): Store {
  mkdirSync(join(folder, 'rooms'), { recursive: true })
  return storeIn(folder, () => {})
}

/** `store` writes to `folder`. Once `isCut`, nothing more is written: all is as a crash then would have left it. */
export function gameStore(store: Store, folder: string, mostBytes: number, isCut: () => boolean): Store {
  /** It counts all that has been written, so it runs ahead of the truth until the next count. */
  let used = bytesIn(folder)
  let refusedAt = -Infinity

  function spend(bytes: number): void {
    used += bytes
    if (used <= mostBytes) return
    if (performance.now() - refusedAt > RECOUNT) {
      used = bytesIn(folder) + bytes
      // The journals of rooms that are over give way.
      if (used > mostBytes * 0.9)
        for (const part of ['ended', 'set-aside']) rmSync(join(folder, part), { recursive: true, force: true })
      used = bytesIn(folder) + bytes
      if (used <= mostBytes * 0.9) return
      refusedAt = performance.now()
      used = Math.max(used, mostBytes + 1)
    }
    throw new PlainError(FULL)
  }

  const unlessCut =
    <Args extends unknown[]>(write: (...args: Args) => void) =>
    (...args: Args): void =>
      isCut() ? undefined : write(...args)

  const metered = (journal: StoredJournal): StoredJournal => ({
    location: () => 'The journal',
    read: (offset, length) => journal.read(offset, length),
    size: () => journal.size(),
    rest: () => journal.rest(),
    readCompanion: (which) => journal.readCompanion(which),
    truncate: unlessCut((length) => journal.truncate(length)),
    append: unlessCut((text) => {
      journal.append(text)
      spend(Buffer.byteLength(text))
    }),
    writeCompanion: unlessCut((which, text) => {
      spend(Buffer.byteLength(text) + BLOCK)
      journal.writeCompanion(which, text)
    }),
    appendToCompanion: unlessCut((which, text) => {
      spend(Buffer.byteLength(text))
      journal.appendToCompanion(which, text)
    }),
    move: unlessCut((to) => journal.move(to)),
    discard: () => journal.discard(),
  })

  return {
    endedSince: (time, most) => store.endedSince(time, most),
    setAside: (most) => store.setAside(most),
    close: () => store.close(),
    journals: () => store.journals().map(metered),
    create(header) {
      spend(BLOCK)
      return metered(store.create(header))
    },
  }
}

const bytesIn = (folder: string): number =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false }))
    .reduce((total, found) => total + (found?.isFile() ? Math.max(found.size, BLOCK) : 0), 0)
