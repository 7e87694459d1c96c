// The pool of this lesson: a lane for each swimmer, and one fish for whoever gets to it first.
import type { IWorld } from 'teachpack'

/** A place in a lane is a number from 0, at the left, up to this. */
export const LENGTH = 400

/** How far a swimmer goes in one tick of the universe, which has ten a second. */
export const STROKE = 9

/** A swimmer is at `x`, and on its way to `goal`. `rest` is the ticks until it may dash, and stays 0 until 13.2. */
export type Swimmer = {
  readonly world: IWorld
  readonly x: number
  readonly goal: number
  readonly rest: number
  readonly score: number
}

/** `fish` is a place, which is the same in every lane. */
export type Pool = { readonly fish: number; readonly swimmers: readonly Swimmer[] }

export const EMPTY_POOL: Pool = { fish: 300, swimmers: [] }

/** The place that is `step` nearer to `goal` than `x` is, or the goal itself if that is within a step. */
export function toward(x: number, goal: number, step: number): number {
  return Math.abs(goal - x) <= step ? goal : x + Math.sign(goal - x) * step
}

export function join(pool: Pool, world: IWorld): Pool {
  return { ...pool, swimmers: [...pool.swimmers, { world, x: 0, goal: 0, rest: 0, score: 0 }] }
}

export function leave(pool: Pool, world: IWorld): Pool {
  return { ...pool, swimmers: pool.swimmers.filter((swimmer) => swimmer.world !== world) }
}

/** Gives a point to each swimmer that is at the fish. If any is, the next fish is somewhere else. */
export function feed(pool: Pool): Pool {
  const isAtFish = (swimmer: Swimmer): boolean => Math.abs(swimmer.x - pool.fish) <= 15
  if (!pool.swimmers.some(isAtFish)) return pool
  const swimmers = pool.swimmers.map((each) => (isAtFish(each) ? { ...each, score: each.score + 1 } : each))
  return { fish: (pool.fish + 170) % LENGTH, swimmers }
}
