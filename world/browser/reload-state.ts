// What a world leaves in its tab's storage when the page goes, so that the next page can go on with it.
import * as t from 'io-ts'
import { pack, unpack } from '../../core/protocol/plain-data.js'
import type { SavedUplink } from '../runtime/net/uplink.js'
import type { SavedWorld } from '../runtime/running-world.js'
import type { WorldMoment } from '../step.js'
import type { Size } from './fit.js'

const VERSION = 1

export interface ReloadState {
  /** Stands for the page, the player and the code. Only a world with the same identity may go on from here. */
  readonly identity: string
  /** The address that the link was to. */
  readonly register?: string
  readonly size: Size
  /** Missing when the world was over, or its state is not plain data. */
  readonly moment?: WorldMoment<unknown>
  readonly uplink?: SavedUplink
}

const Stored = t.intersection([
  t.type({ version: t.literal(VERSION), identity: t.string, size: t.type({ width: t.number, height: t.number }) }),
  t.partial({ register: t.string, moment: t.UnknownArray, uplink: t.UnknownRecord }),
])

export const reloadStateText = (reloadState: ReloadState): string =>
  JSON.stringify({ version: VERSION, ...reloadState, moment: reloadState.moment && pack(reloadState.moment) })

/** The reload state in `text`, or undefined if there is none that this version can read. */
export function readReloadState(text: string | undefined): ReloadState | undefined {
  try {
    const stored: unknown = JSON.parse(text ?? 'null')
    if (!Stored.is(stored)) return undefined
    const { identity, register, size, moment, uplink } = stored
    return { identity, register, size, moment: unpack(moment), uplink } as ReloadState
  } catch {
    return undefined
  }
}

/** What a world with `identity` can go on from. */
export function savedFor(identity: string, reloadState: ReloadState | undefined): SavedWorld<unknown> | undefined {
  if (reloadState?.identity !== identity || reloadState.moment === undefined) return undefined
  return { moment: reloadState.moment, uplink: reloadState.uplink }
}
