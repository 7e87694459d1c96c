import type { Limits } from '../../universe/room/limits.js'

/** What the site's pages need from whatever runs the games. */
export interface Hosting {
  readonly limits: Limits
  /** What a world must show to join, if anything. */
  readonly password: string | undefined
  /** The game and the code of the room that has this code, or else this name. */
  findRoom(nameOrCode: string): { readonly game: string; readonly code: string } | undefined
  /** Starts a game's bot in a room. Rejects with a PlainError if it cannot be, or cannot stay. */
  addBot(game: string, room: string): Promise<void>
}
