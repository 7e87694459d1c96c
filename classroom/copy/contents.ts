// All that a server keeps, in the same terms whether it is in a data folder or in a database.
import type { Keys } from '../store/folder-keys.js'
import type { Part } from '../store/mirror.js'
import type { Entries, Key } from '../store/records.js'

export const FOLDERS = ['rooms', 'ended', 'set-aside'] as const

export const KEY_NAMES = ['console', 'table'] as const

export const KEY_WORDS: Readonly<Record<keyof Keys, string>> = {
  console: "the console's key",
  table: 'the key to saved tables',
}

export interface JournalPlace {
  /** The version of the published game that it is of, or else ''. */
  readonly published: string
  readonly folder: (typeof FOLDERS)[number]
  readonly name: string
}

export interface KeptJournal extends JournalPlace {
  /** The time of its last write, if its room does not go on. */
  readonly ended: Date | undefined
  readonly companions: readonly Part[]
  /** Its bytes or a companion's, a piece at a time. */
  read(part: Part): AsyncIterable<Buffer>
}

export interface KeptRecord {
  readonly key: Key
  read(): Promise<Entries>
}

export interface Contents<Journal extends KeptJournal = KeptJournal> {
  readonly journals: readonly Journal[]
  readonly records: readonly KeptRecord[]
  readonly keys: Partial<Keys>
}

/** Where a game's journals are in a data folder. */
export const rootOf = (published: string): string => (published === '' ? '' : `published/${published}/`)

export const pathOf = ({ published, folder, name }: JournalPlace): string => `${rootOf(published)}${folder}/${name}`

/** Whether it is a place for a journal, and so within a data folder. */
export const isJournalPlace = ({ published, folder, name }: JournalPlace): boolean =>
  /^[\w-]*$/.test(published) && FOLDERS.includes(folder) && /^[^/\\]+\.jsonl$/.test(name)
