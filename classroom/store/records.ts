// Where a server keeps what is not a room's journal: students, and their work.

/** A record is a list of JSON values. Its kind and its id are letters, digits, hyphens and underscores. */
export type Key = readonly [kind: string, id: string]

export type Entries = readonly unknown[]

export const isKey = (key: Key): boolean => key.every((part) => /^[\w-]+$/.test(part))

export function checkKey(key: Key): void {
  if (!isKey(key)) throw new Error(`${key.join('/')} is not a key.`)
}

/** Each call on a record comes after those made before it. One that fails throws a StoreError, and changes nothing. */
export interface Records {
  /** A record that was never written has no entries. */
  read(key: Key): Promise<Entries>
  append(key: Key, entry: unknown): Promise<void>
  /**
   * Replaces a record in one step. With no entries it is removed, and with the very ones it had it is left alone.
   * `change` is called again if another server was quicker.
   */
  update(key: Key, change: (entries: Entries) => Entries): Promise<void>
  ids(kind: string): Promise<readonly string[]>
  /** The bytes of all records. */
  size(): Promise<number>
  /** Hears when another server has changed a record of this kind; or, with no id, when it may have changed any. */
  watch(kind: string, watcher: (id?: string) => Promise<void>): void
  /** Does a task while no other of that name is being done, on any server. */
  alone<T>(name: string, task: () => Promise<T>): Promise<T>
}

/** Its message is half a sentence, such as 'the disk is full'. */
export class StoreError extends Error {}

/** Refuses what a later release wrote, so that this one neither misreads it nor writes over it. */
export function checkVersion(key: Key, entry: unknown, known: number): void {
  const { version } = (entry ?? {}) as { readonly version?: unknown }
  if (version === known) return
  const why = Number(version) > known ? 'was written by a later release of teachpack' : 'is damaged'
  throw new StoreError(`the record ${key.join('/')} ${why}`)
}
