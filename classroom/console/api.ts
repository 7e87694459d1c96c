// What the console's pages and the server say to each other.
import type { Diagram } from '../../testing/diagram/layout.js'
import type { Report } from '../../universe/room/reports.js'

export const CONSOLE_PATH = '/_teachpack/console'

/** 'away' has lost its connection, and is being waited for. */
export type Presence = 'connected' | 'away' | 'left'

export type Headcount = Readonly<Record<Presence, number>>

export interface Attendee {
  readonly world: string
  readonly name: string
  readonly presence: Presence
}

/** 'sleeping' has a name and nobody in it. 'waiting' cannot write its journal. */
export type RoomStatus = 'running' | 'paused' | 'sleeping' | 'waiting' | 'ended'

/** A room, with the first few of the people who are listed for it. `more` are left out. */
export interface RoomCard {
  /** Unlike a code, it is never used again. */
  readonly id: string
  readonly game: string
  readonly name: string | null
  readonly code: string
  readonly status: RoomStatus
  readonly headcount: Headcount
  readonly people: readonly Attendee[]
  readonly more: number
}

/** One thing that has gone wrong `count` times, last `at` this many milliseconds since 1970. */
export interface TroubleView {
  readonly type: Report['type']
  readonly where: string
  readonly roomId?: string
  readonly text: string
  readonly count: number
  readonly at: number
}

/** Whose troubles they are, the latest first. Those of no student have the id ''. */
export interface StuckStudent {
  readonly id: string
  readonly name: string
  readonly troubles: readonly TroubleView[]
}

export interface Stuck {
  readonly students: readonly StuckStudent[]
  readonly more: number
}

export interface Overview {
  readonly games: readonly { readonly name: string; readonly title: string; readonly rooms: number }[]
  readonly headcount: Headcount
  /** The first few of those who are away, in any room. */
  readonly away: readonly { readonly world: string; readonly name: string; readonly roomId: string }[]
  /** One page of the rooms that were asked for. Pages count from 1. */
  readonly rooms: readonly RoomCard[]
  readonly page: number
  readonly pages: number
  readonly stuck: Stuck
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
  readonly scene: SceneView
  readonly stuck: Stuck
}

/** What the instructor can do to a room. */
export type Order =
  | { readonly action: 'pause' | 'resume' | 'restart' | 'close' }
  | { readonly action: 'remove'; readonly world: string }
  | { readonly action: 'bots'; readonly count: number }

/** The most bots that one order adds. */
export const MOST_BOTS_AT_ONCE = 50
