// The course of a game, and what anyone can read from a sea.
import type { IWorld } from 'teachpack'
import type { Penguin, Sea } from './protocol'

export const TICKS_A_SECOND = 10
export const ROUNDS = 10

/** How many ticks each phase lasts. */
export const TICKS = { swimming: 120, result: 30, podium: 80 } as const

export const EMPTY_SEA: Sea = { phase: 'waiting', round: 0, ticksLeft: 0, floes: [], penguins: [] }

export const secondsLeft = (sea: Sea): number => Math.ceil(sea.ticksLeft / TICKS_A_SECOND)

/** A world's penguin. A world that has none is watching. */
export const penguinOf = (sea: Sea, world: IWorld | null): Penguin | undefined =>
  sea.penguins.find((penguin) => penguin.world === world)

/** 1 for the penguin with the most fish. Those with the same number share a place. */
export const placeOf = (sea: Sea, penguin: Penguin): number =>
  1 + sea.penguins.filter((other) => other.fish > penguin.fish).length

/** Those with the most fish, once anybody has one. */
export function leaders(sea: Sea): readonly Penguin[] {
  const most = Math.max(1, ...sea.penguins.map((penguin) => penguin.fish))
  return sea.penguins.filter((penguin) => penguin.fish === most)
}
