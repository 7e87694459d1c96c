// What a world leaves in its tab's storage when the page goes, so that the next page can go on with it.
import * as t from 'io-ts'
import { pack, unpack } from '../../core/protocol/plain-data.js'
import { nameKey } from '../../core/text/names.js'
import type { LinkStatus, SavedUplink } from '../runtime/net/uplink.js'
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
  /** Missing when the world was over and had no result to show, or its state is not plain data. */
  readonly moment?: WorldMoment<unknown>
  readonly uplink?: SavedUplink
  /** On a game's page: what the world's room goes by, and how its link ended, if it has. */
  readonly rooms?: readonly string[]
  readonly ending?: LinkStatus
  /** Tells it from every other, where it is stored twice. */
  readonly id?: string
  /** Whether its page was still running. */
  readonly isDraft?: boolean
}

/** What a page has come for. */
export interface Destination {
  readonly identity: string
  readonly room?: string
  /** Whether, naming no room, it wants another than the one that the player is in. */
  readonly elsewhere?: boolean
  /** Whether it was come to by a link, and not by a reload or by Back. */
  readonly isNewVisit?: boolean
}

const Stored = t.intersection([
  t.type({ version: t.literal(VERSION), identity: t.string, size: t.type({ width: t.number, height: t.number }) }),
  t.partial({ register: t.string, moment: t.UnknownArray, uplink: t.UnknownRecord }),
  t.partial({ rooms: t.array(t.string), ending: t.UnknownRecord, id: t.string, isDraft: t.boolean }),
])

export const reloadStateText = (reloadState: ReloadState): string =>
  JSON.stringify({ version: VERSION, ...reloadState, moment: reloadState.moment && pack(reloadState.moment) })

/** The reload state in `text`, or undefined if there is none that this version can read. */
export function readReloadState(text: string | undefined): ReloadState | undefined {
  try {
    const stored: unknown = JSON.parse(text ?? 'null')
    if (!Stored.is(stored)) return undefined
    return { ...stored, moment: unpack(stored.moment) } as ReloadState
  } catch {
    return undefined
  }
}

/** What the world of a page with this destination can go on from. */
export function savedFor(wanted: Destination, reloadState: ReloadState | undefined): SavedWorld<unknown> | undefined {
  if (reloadState?.identity !== wanted.identity || reloadState.moment === undefined) return undefined
  const { moment, uplink, rooms } = reloadState
  const isResult = moment.status !== 'running'
  const isSameRoom =
    rooms === undefined ||
    (wanted.room === undefined
      ? !isResult && !wanted.elsewhere
      : rooms.some((room) => nameKey(room) === nameKey(wanted.room ?? '')))
  return isSameRoom && !(isResult && wanted.isNewVisit) ? { moment, uplink } : undefined
}
