// What the editor and the server say to each other about a student's work. An update is Yjs's, in base64.
import { EDITOR_PATH } from '../settings.js'
import type { ClassStanding, LessonReport, Receipt } from './lesson-work.js'
import type { GameListing, GameLog, Publishing, Submission } from './publishing.js'

export const WORK_SOCKET = `${EDITOR_PATH}/socket`
export const WORK_VERSION = 1

export const TITLE_LENGTH = 80
export const MEGABYTE = 1_000_000

/** The browser makes the id and the secret, so that work can begin before the server has heard of the student. */
export interface Identity {
  readonly id: string
  readonly secret: string
  readonly name: string
}

/** One of a student's projects. Its id is its owner's id, a hyphen, and more. */
export interface Listing {
  readonly id: string
  readonly title: string
  /** The name of its lesson's folder, if it is a lesson. */
  readonly lesson?: string
  /** When this student last opened it. */
  readonly opened: number
  /** What lets a partner in, while it is shared. */
  readonly invitation?: string
  /** The owner's name, if it is somebody else's. */
  readonly owner?: string
}

export const ownerOf = (project: string): string => project.split('-')[0] ?? ''

/** Somebody else who has the project open. `cursor` is as y-codemirror gives it. */
export interface Presence {
  readonly id: number
  readonly student: string
  readonly name: string
  readonly cursor: unknown
}

export interface Version {
  /** When its last edit was stored. No two have the same time. */
  readonly at: number
}

type OfProject = { readonly project: string }

/** Each call, with what it is given and what it answers. All but the first two come after `enter`. */
export interface ProjectCalls {
  signIn(given: { readonly code: string }): Identity
  /** `gone` are the ids of projects that were deleted, or that are no longer shared. */
  enter(given: Identity): {
    readonly code: string
    readonly projects: readonly Listing[]
    readonly gone: readonly string[]
    readonly projectMegabytes: number
  }
  /** `vector` says what the asker has, and the answer's says what the server has. News of the project follows. */
  open(given: { readonly listing: Listing; readonly vector: string }): {
    readonly update: string
    readonly vector: string
  }
  /** It is answered when the update has been stored. */
  save(given: OfProject & { readonly update: string; readonly beginsVersion: boolean }): void
  show(given: OfProject & { readonly cursor: unknown }): void
  close(given: OfProject): void
  retitle(given: OfProject & { readonly title: string }): Listing
  remove(given: OfProject): void
  share(given: OfProject & { readonly isShared: boolean }): Listing
  join(given: { readonly invitation: string }): Listing
  versions(given: OfProject): readonly Version[]
  /** The whole project as it was. */
  version(given: OfProject & Version): string
}

/** A `game` is one of the student's own, by its name in addresses. */
export interface PublishCalls {
  publish(given: Submission): Publishing
  /** `origin` is where others reach the server, if that may not be where the asker does. */
  games(given: object): { readonly games: readonly GameListing[]; readonly origin?: string }
  unpublish(given: { readonly game: string }): void
  gameLog(given: { readonly game: string; readonly room?: string }): GameLog
}

export interface ClassCalls {
  /** It may come before `enter`. */
  hasList(given: object): boolean
  standing(given: object): ClassStanding
  report(given: LessonReport): void
  /** It is answered with the student's place in the line, from 1. */
  askForHelp(given: OfProject & { readonly isWanted: boolean; readonly file?: string }): number
  /** What is handed in is the project as the server has it. */
  handIn(given: OfProject): Receipt
  /** Of this student and the one with the code, one is on the class list. That one gets the other's work. */
  claim(given: { readonly code: string }): Identity
}

export type WorkCalls = ProjectCalls & PublishCalls & ClassCalls

export type CallName = keyof WorkCalls
export type Given<Name extends CallName> = Parameters<WorkCalls[Name]>[0]
export type Answer<Name extends CallName> = ReturnType<WorkCalls[Name]>

/** What the server says unasked about an open project. */
export interface WorkNews {
  changed(project: string, update: string): void
  present(project: string, others: readonly Presence[]): void
  gone(project: string): void
}

export type Reason = 'password' | 'signed-out' | 'gone' | 'other'

/** A call that was not carried out. Its message is for the student. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly reason: Reason = 'other',
  ) {
    super(message)
  }
}

export type Reply = { readonly value: unknown } | { readonly refused: string; readonly reason: Reason }

export const tooLarge = (megabytes: number): Refusal =>
  new Refusal(
    `This project is larger than the ${megabytes} MB that the server allows. Remove a picture, a sound or a long file.`,
  )
