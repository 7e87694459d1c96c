// What rooms need from wherever their journals are kept. universe/server/ has the store that is a data folder.
import type { Header } from './format.js'

/** How many milliseconds back a server looks when it starts, for rooms that have ended and for troubles. */
export const LOOK_BACK = 12 * 3_600_000

export interface Store {
  /** The journals of the rooms that go on, oldest first. */
  journals(): readonly StoredJournal[]
  /** Of the last `most` journals of rooms that are over, those written to since a time in milliseconds since 1970. */
  endedSince(time: number, most: number): Promise<readonly StoredJournal[]>
  /** The last `most` journals that were set aside. */
  setAside(most: number): Promise<readonly StoredJournal[]>
  /** An empty journal for a new room. */
  create(header: Header): StoredJournal
  close(): void
}

/** What is kept beside a journal. The journal is whole without them. */
export const COMPANIONS = ['checkpoint', 'snapshot', 'bots'] as const
export type Companion = (typeof COMPANIONS)[number]

/** One room's journal, as bytes of UTF-8, and its companions. Where the store refuses, these throw an error that says why. */
export interface StoredJournal {
  /** Where it is now, for a person: in a data folder, its path. */
  location(): string
  /** At most `length` bytes from `offset` on. There are fewer only at the end. */
  read(offset: number, length: number): Uint8Array
  /** Cuts off all that follows the first `length` bytes. An earlier server's journal is added to only after this. */
  truncate(length: number): void
  /** Adds text where a crash cannot lose it. If that throws, the text is still taken, and the next call tries again. */
  append(text: string): void
  /** Its length in bytes, with all that has been appended. */
  size(): number
  /** Lets go of what it holds open, until the next append. */
  rest(): void
  readCompanion(which: Companion): string
  /** Replaces one, wholly or not at all. */
  writeCompanion(which: Companion, text: string): void
  /** Adds to one that has been written, which is much quicker. */
  appendToCompanion(which: Companion, text: string): void
  /** Takes it, unchanged, from among those that go on. Its companions are dropped. */
  move(to: 'ended' | 'set-aside'): void
  /** Deletes one whose header could not be written. */
  discard(): void
}
