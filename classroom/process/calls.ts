// What the server and a game's process ask of each other. All of it is plain data.
import { type BirpcReturn, createBirpc } from 'birpc'
import { type Problem, ProblemError } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Slot } from '../../universe/room/codes.js'
import type { Usage } from '../../universe/room/host.js'
import type { Limits } from '../../universe/room/limits.js'
import type { Vacancy } from '../../universe/room/matching.js'
import type { Report } from '../../universe/room/reports.js'
import type { StoppedTask } from '../../universe/room/task.js'
import type { Desk } from '../console/desk.js'
import type { RoomLabel } from '../console/room-id.js'
import type { Game } from '../games/find.js'
import type { GameInfo } from '../games/loaded-game.js'

/** What a game's process may use. */
export interface Bounds {
  readonly stepSeconds: number
  readonly memoryMegabytes: number
}

export interface HostSettings {
  /** The names of all of the server's games. */
  readonly games: readonly string[]
  readonly limits: Limits
  readonly password?: string
  readonly origins?: readonly string[]
  /** The data folder, which the server has claimed. */
  readonly folder?: string
  /** Given when that folder is a working copy, on one server of several. */
  readonly slot?: Slot
  /** The key to saved tables, in place of this computer's. */
  readonly tableKey?: string
  readonly hasConsole: boolean
}

/** What only one server of several asks. */
export interface SharingCalls {
  /** Lists the rooms of journals that have been put in the working copy. */
  adopt(names: readonly string[]): void
  storeTrouble(trouble: string | undefined): void
  /** What the code of a room that has ended stands for: a name, or null for any room. */
  meaningOf(code: string): string | null
  keepsPlace(secret: string, lastRoom: string): Promise<boolean>
  vacancy(): Promise<Vacancy | undefined>
}

export interface GameCalls extends SharingCalls {
  /** Runs a game's files. Whatever is being hosted goes on as it was. */
  load(game: Game): Promise<GameInfo>
  /** Hosts the game that was loaded last. It resolves when the rooms are back, or sooner if that takes a while. */
  host(settings: HostSettings, stopped: readonly StoppedTask[]): Promise<void>
  /** The codes of the other games' rooms from before the server started. */
  reserve(codes: readonly string[]): void
  addBot(room: string): Promise<void>
  desk(method: keyof Desk, args: readonly unknown[]): Promise<unknown>
  /** Stores what is left to store. The process may be killed afterwards. */
  close(): Promise<void>
}

/** A compiled program. `map` is its source map's JSON. */
export interface ProgramText {
  readonly code: string
  readonly map: string
  readonly inputs: readonly string[]
}

/** A report, with the student's line if it has one, that was made `count` times. */
export interface CountedReport {
  readonly report: Report
  readonly room?: RoomLabel
  readonly count: number
}

/** What has become of a code: the room that has it now, if any does. */
export interface Listing {
  readonly code: string
  readonly room?: { readonly id: string; readonly name: string | null; readonly isStale: boolean }
}

export interface ServerCalls {
  /** The server compiles, so that a process that starts again gets the very same code. */
  compile(file: string): Promise<ProgramText>
  reported(reports: readonly CountedReport[]): void
  listed(changes: readonly Listing[], usage: Usage): void
}

/** One end of the channel between the two processes. Calls are objects; connections.ts has what travels as arrays. */
export interface Pipe {
  send(message: object, sent: () => void): unknown
  on(event: 'message', listener: (message: unknown, socket?: unknown) => void): unknown
}

/** Offers `own` to the other end, and gives what that offers. A PlainError stays one on its way. */
export function connectCalls<Theirs extends object, Own extends object>(
  pipe: Pipe,
  own: Own,
): BirpcReturn<Theirs, Own> {
  return createBirpc<Theirs, Own>(own, {
    // A send fails only when the other process has gone, and that is noticed elsewhere.
    post: (message: object) => void pipe.send(message, () => {}),
    on: (hear) => void pipe.on('message', (message) => Array.isArray(message) || hear(message)),
    serialize: (message: Envelope) =>
      message.e instanceof PlainError ? { ...message, e: flattened(message.e) } : message,
    deserialize: (message: Envelope) => (isFlat(message.e) ? { ...message, e: revived(message.e) } : message),
    timeout: -1,
  })
}

/** birpc puts what a call threw in `e`. */
interface Envelope {
  readonly e?: unknown
}

interface FlatError {
  readonly sentence: string
  readonly problems?: readonly Problem[]
}

const isFlat = (error: unknown): error is FlatError =>
  typeof error === 'object' && error !== null && 'sentence' in error

const flattened = (error: PlainError): FlatError => ({
  sentence: error.message,
  problems: error instanceof ProblemError ? error.problems : undefined,
})

const revived = ({ sentence, problems }: FlatError): PlainError =>
  problems === undefined ? new PlainError(sentence) : new ProblemError(problems)
