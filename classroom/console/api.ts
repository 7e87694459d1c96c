// What the console's pages and the server say to each other.
import type { Diagram } from '../../testing/diagram/layout.js'
import type { Report } from '../../universe/room/reports.js'
import type { Staleness } from '../../universe/room/stored-room.js'

export const CONSOLE_PATH = '/_teachpack/console'

export const NO_SUCH_ROOM = 'The console knows of no such room.'

/** 'away' has lost its connection, and is being waited for. */
export type Presence = 'connected' | 'away' | 'left'

export type Headcount = Readonly<Record<Presence, number>>

export interface Attendee {
  readonly world: string
  readonly name: string
  readonly presence: Presence
}

/**
 * 'behind' cannot keep up. 'sleeping' has nobody in it. 'waiting' cannot write its journal. 'replaying' is on its way
 * back from its journal, and 'stale' no longer replays.
 */
export type RoomStatus = 'running' | 'behind' | 'paused' | 'sleeping' | 'waiting' | 'replaying' | 'stale' | 'ended'

/** A room, with the first few of the people who are listed for it. `more` are left out. */
export interface RoomCard {
  /** Unlike a code, it is never used again. */
  readonly id: string
  readonly game: string
  readonly name: string | null
  readonly code: string
  readonly status: RoomStatus
  /** What is wrong with it, if anything is. */
  readonly trouble?: string
  readonly headcount: Headcount
  readonly people: readonly Attendee[]
  readonly more: number
}

/** One thing that has gone wrong `count` times, last `at` this many milliseconds since 1970. */
export interface TroubleView {
  readonly type: Report['type']
  /** The game, and the room's name or else its code. */
  readonly where: string
  readonly roomId?: string
  readonly text: string
  readonly count: number
  readonly at: number
}

/** One name in one room, and its troubles, the latest first. Those of no student have the id ''. */
export interface StuckStudent {
  readonly id: string
  readonly name: string
  readonly troubles: readonly TroubleView[]
}

export interface Stuck {
  readonly students: readonly StuckStudent[]
  readonly more: number
}

/** A page holds this many rooms. They share `names` among them, but each may list at least `namesEach`. */
export const PAGE = { rooms: 160, names: 600, namesEach: 8, away: 40 }

export interface GameTab {
  readonly name: string
  readonly title: string
  readonly rooms: number
  /** Why it is not answering, while it is not. What is shown of it then is what it last said. */
  readonly trouble?: string
}

/** How many rooms no longer replay, and how many of those have a last state; how many sleep, and were never used. */
export type StoredCounts = Readonly<Record<'stale' | 'resumable' | 'sleeping' | 'unused', number>>

export interface Overview {
  readonly games: readonly GameTab[]
  /** Of the games that were asked for. */
  readonly stored: StoredCounts
  readonly headcount: Headcount
  /** The first few of those who are away, in any room. */
  readonly away: readonly { readonly world: string; readonly name: string; readonly roomId: string }[]
  /** One page of the rooms that were asked for. Pages count from 1. */
  readonly rooms: readonly RoomCard[]
  readonly page: number
  readonly pages: number
  /** Whether some rooms and names from before the server started have yet to be read from their journals. */
  readonly isReading: boolean
  readonly stuck: Stuck
}

/** What the projector shows of a room, or of the room that has taken its place. */
export interface Doorway extends Headcount {
  readonly id: string
  readonly status: RoomStatus
  /** Whether somebody new may come in. */
  readonly admits: boolean
}

/** A room at one step; or how far the search for that step has come; or why it cannot be shown. */
export type SceneView =
  | {
      readonly kind: 'shown'
      readonly step: number
      readonly diagram: Diagram
      readonly state: string
      readonly text?: string
    }
  | { readonly kind: 'seeking'; readonly reached: number }
  | { readonly kind: 'failed'; readonly reason: string }

export interface RoomView extends RoomCard {
  readonly title: string
  readonly hasBot: boolean
  readonly steps: number
  /** The id of the room that has taken its place, after Restart or Go on. */
  readonly successor?: string
  /** Whether somebody new may come in. */
  readonly admits: boolean
  /** The orders that can be carried out now. */
  readonly offers: readonly Order['action'][]
  /** For a stale room: what there is to go on from. */
  readonly lastState?: Staleness['lastState']
  readonly scene: SceneView
  readonly stuck: Stuck
}

/** What the instructor can do to a room. */
export type Order =
  | { readonly action: 'pause' | 'resume' | 'restart' | 'close' | 'go-on' }
  | { readonly action: 'remove'; readonly world: string }
  | { readonly action: 'bots'; readonly count: number }

/** What the instructor can do to many rooms at once: to those that are stale, and to those that sleep. */
export type BulkAction = 'go-on' | 'start-afresh' | 'close-unused' | 'close-sleeping'

/** The most bots that one order adds. */
export const MOST_BOTS_AT_ONCE = 50
