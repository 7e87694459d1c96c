import type { Limits } from '../../universe/room/limits.js'

export interface FoundRoom {
  readonly game: string
  readonly code: string
}

/** What the site's pages need from whatever runs the games. */
export interface Hosting {
  readonly limits: Limits
  /** What a world must show to join, if anything. */
  readonly password: string | undefined
  /** The room that has this code; or else each game's room of this name. */
  findRooms(nameOrCode: string): Promise<readonly FoundRoom[]>
  /** Starts a game's bot in a room. Rejects with a PlainError if it cannot be, or cannot stay. */
  addBot(game: string, room: string): Promise<void>
}
