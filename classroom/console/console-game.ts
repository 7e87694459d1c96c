import type { Desk } from './desk.js'

/** How the console's routes reach one game, whose desk is in another process. */
export interface ConsoleGame {
  readonly name: string
  readonly title: string
  readonly hasBot: boolean
  /** Stands for another server. Each that has the game has some of its rooms. */
  readonly server?: string
  ask<K extends keyof Desk>(method: K, ...args: Parameters<Desk[K]>): Promise<Awaited<ReturnType<Desk[K]>>>
  /** The answer; or undefined, as soon as it is known that the game is not answering. */
  unlessHeldUp<T>(ask: () => Promise<T>): Promise<T | undefined>
  /** Why it is not answering, while it is not. */
  trouble(): string | undefined
  /** Whether the room with this id goes on in it. It does not have to be asked. */
  lists(id: string): boolean
}
