import type { IWorld } from '../../core/protocol/iworld.js'
import type { Header } from '../journal/format.js'
import type { StoredJournal } from '../journal/store.js'
import type { Farewell } from './member.js'
import type { StoppedTask } from './task.js'

/** Why a room's journal no longer replays, and what there is to go on from. */
export interface Staleness {
  /** Half a sentence. */
  readonly why: string
  /** The step of its last state, if that was kept and is plain data; or else why there is none, as a sentence. */
  readonly lastState: { readonly step: number; readonly isLatest: boolean } | { readonly lacking: string }
  /** Those who were in it, and their tokens. They wait for the instructor. */
  readonly worlds: ReadonlySet<IWorld>
  readonly tokens: ReadonlySet<string | null>
}

/** A room that goes on, but is not in memory. This much keeps its name and its code for it. */
export class StoredRoom {
  /** 'replaying' is on its way into memory. 'stale' no longer replays. 'left' has woken or ended, and is done with. */
  phase: 'sleeping' | 'replaying' | 'stale' | 'left' = 'sleeping'
  hasEnded = false
  staleness: Staleness | undefined
  /** What those who wait for it are told, if it has ended. */
  farewell: Farewell | undefined
  /** What an earlier host was stopped in. */
  stopped: readonly StoppedTask[] | undefined

  constructor(
    readonly header: Header,
    readonly stored: StoredJournal,
    /** How many steps it has had, if that is known. */
    readonly steps = 0,
    /** If no world has ever said anything in it: when one was last there. */
    readonly unusedSince?: number,
  ) {}
}
