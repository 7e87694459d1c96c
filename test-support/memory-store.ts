import type { Store, StoredJournal } from '../universe/journal/store.js'

/** A store that needs no disk. `all` is every journal that it has made. */
export function memoryStore(): Store & { readonly all: readonly StoredJournal[] } {
  const all: StoredJournal[] = []
  const among = (folder: string): StoredJournal[] => all.filter((journal) => journal.location().startsWith(folder))
  return {
    all,
    journals: () => among('rooms'),
    endedSince: () => Promise.resolve(among('ended')),
    setAside: () => Promise.resolve(among('set-aside')),
    create: ({ code }) => all[all.push(memoryJournal(code)) - 1] as StoredJournal,
    close() {},
  }
}

function memoryJournal(name: string): StoredJournal {
  let bytes: number[] = []
  const companions = { checkpoint: '', snapshot: '', bots: '' }
  let folder = 'rooms'
  return {
    location: () => `${folder}/${name}`,
    read: (offset, length) => Uint8Array.from(bytes.slice(offset, offset + length)),
    truncate: (length) => void (bytes = bytes.slice(0, length)),
    append: (text) => new TextEncoder().encode(text).forEach((byte) => bytes.push(byte)),
    size: () => bytes.length,
    rest() {},
    readCompanion: (which) => companions[which],
    writeCompanion: (which, text) => void (companions[which] = text),
    appendToCompanion: (which, text) => void (companions[which] += text),
    discard: () => void (folder = 'nowhere'),
    move: (to) => void (folder = to),
  }
}
