// What the server and the console's class page say to each other. Times are by the server's clock.
import type { Identity } from '../../editor/project/calls.js'
import type { Receipt } from '../../editor/project/lesson-work.js'
import type { GameListing, Standing } from '../../editor/project/publishing.js'
import type { LessonListing } from '../../editor/settings.js'

/** Below the console's own address. */
export const CLASS_PAGE = 'class'

export interface BoardRow {
  readonly student: string
  readonly name: string
  /** The course site's, if another student has the same name. */
  readonly id?: string
  readonly isGuest: boolean
  readonly isHere: boolean
  readonly project?: string
  /** For each of the lesson's exercises, once the student has pressed Check. */
  readonly scores: readonly (readonly [points: number, most: number] | null)[]
  /** The exercise that they are at, its first check that fails, and the error under their code. */
  readonly current?: number
  readonly failing?: string
  readonly error?: string
  /** When their points last rose, if they are at work and not done. */
  readonly stuckSince?: number
  readonly handIn?: Receipt
}

export interface Board {
  readonly now: number
  readonly lessons: readonly LessonListing[]
  readonly lesson: string
  readonly due?: number
  /** Whoever has waited longest is first. */
  readonly help: readonly {
    readonly student: string
    readonly name: string
    readonly at: number
    readonly project: string
    readonly title: string
  }[]
  readonly rows: readonly BoardRow[]
  /** The checks that most students fail in the exercise that they are at. */
  readonly failing: readonly { readonly exercise: string; readonly check: string; readonly students: number }[]
}

export interface PersonRow {
  readonly student: string
  readonly name: string
  readonly id?: string
  readonly code: string
  readonly isGuest: boolean
  readonly isHere: boolean
  readonly projects: readonly { readonly id: string; readonly title: string }[]
}

export interface GamesView {
  readonly isOn: boolean
  readonly needsApproval: boolean
  readonly games: readonly GameListing[]
}

/** What the editor needs to show the instructor a project. `file` is the one that its student is at. */
export interface Visit {
  readonly identity: Identity
  readonly password?: string
  readonly file?: string
}

export type ClassOrder =
  | { readonly action: 'import'; readonly name: string; readonly base64: string }
  | { readonly action: 'new-code' | 'delete' | 'helped'; readonly student: string }
  | { readonly action: 'claim'; readonly student: string; readonly to: string }
  | { readonly action: 'visit'; readonly project: string }
  | { readonly action: 'due'; readonly lesson: string; readonly at: number | null }
  | { readonly action: 'standing'; readonly game: string; readonly standing: Standing }
  | { readonly action: 'remove-game'; readonly game: string }
  | { readonly action: 'approval'; readonly isNeeded: boolean }
