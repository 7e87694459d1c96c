// On several servers, journals are kept in a database. A room host cannot wait for one, so it works on a copy in a
// folder, and each change is sent on to the server, which holds back the host's frames until the change is stored.
import { basename } from 'node:path'
import { byteLength } from '../../core/text/bytes.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Companion, Store, StoredJournal } from '../../universe/journal/store.js'
import type { Slot } from '../../universe/room/codes.js'
import type { Host } from '../../universe/room/host.js'

export type Part = 'journal' | Companion

/** A change to the journal whose file has this name. The first write to a journal makes it. */
export type Change =
  | readonly ['write', name: string, part: Part, at: number, text: string]
  | readonly ['cut', name: string, part: Part, length: number]
  | readonly ['move', name: string, to: 'ended' | 'set-aside']
  | readonly ['discard', name: string]

/** The server's end: where a game's host gets its copy from. */
export interface Mirror {
  /**
   * Makes a new copy, for a host that is about to start. `onTrouble` hears why changes cannot be stored, and hears
   * undefined once they can be again.
   */
  prepare(onTrouble: (trouble: string | undefined) => void): Promise<Copy>
}

export interface Copy {
  readonly folder: string
  /** Which of how many servers this is, so that they give out different codes. */
  readonly slot?: Slot
  take(change: Change): void
}

/** The host's end. */
export class MirroredStore implements Store {
  /** While there is one, an append throws, and so its room waits. */
  private trouble: string | undefined
  /** By name. The server may be putting others in the folder. */
  private readonly live = new Map<string, StoredJournal>()

  constructor(
    private readonly copy: Store,
    private readonly send: (change: Change) => void,
  ) {
    for (const journal of copy.journals()) this.mirror(journal)
  }

  journals(): readonly StoredJournal[] {
    return [...this.live.values()]
  }

  /** Takes in journals that the server has put in the folder, and gives those that are new here. */
  adopt(names: readonly string[]): readonly StoredJournal[] {
    const isNew = (name: string): boolean => names.includes(name) && !this.live.has(name)
    return this.copy
      .journals()
      .filter((journal) => isNew(nameOf(journal)))
      .map((journal) => this.mirror(journal))
  }

  /** Each of the host's rooms finds out at once, and tells its worlds. */
  setTrouble(trouble: string | undefined, host: Pick<Host, 'directory'> | undefined): void {
    this.trouble = trouble
    for (const room of host?.directory.awake ?? []) room.settle()
  }

  readonly endedSince: Store['endedSince'] = (time, most) => this.copy.endedSince(time, most)
  readonly setAside: Store['setAside'] = (most) => this.copy.setAside(most)
  readonly create: Store['create'] = (header) => this.mirror(this.copy.create(header))

  close(): void {
    this.copy.close()
  }

  private mirror(copy: StoredJournal): StoredJournal {
    const { send } = this
    const name = nameOf(copy)
    const sizes = { checkpoint: 0, snapshot: 0, bots: 0 }
    function addTo(which: Companion, text: string): void {
      send(['write', name, which, sizes[which], text])
      sizes[which] += byteLength(text)
    }
    const journal: StoredJournal = {
      location: () => name,
      read: (offset, length) => copy.read(offset, length),
      size: () => copy.size(),
      rest: () => copy.rest(),
      readCompanion: (which) => copy.readCompanion(which),
      truncate(length) {
        if (copy.read(length, 1).length > 0) send(['cut', name, 'journal', length])
        copy.truncate(length)
      },
      append: (text) => {
        if (text !== '') send(['write', name, 'journal', copy.size(), text])
        copy.append(text)
        if (this.trouble !== undefined) throw new PlainError(this.trouble)
      },
      writeCompanion(which, text) {
        copy.writeCompanion(which, text)
        send(['cut', name, which, (sizes[which] = 0)])
        addTo(which, text)
      },
      appendToCompanion(which, text) {
        copy.appendToCompanion(which, text)
        addTo(which, text)
      },
      move: (to) => {
        copy.move(to)
        this.live.delete(name)
        send(['move', name, to])
      },
      discard: () => {
        this.live.delete(name)
        send(['discard', name])
        copy.discard()
      },
    }
    this.live.set(name, journal)
    return journal
  }
}

const nameOf = (journal: StoredJournal): string => basename(journal.location())
