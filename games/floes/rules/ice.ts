// The floes: where they appear, how many penguins they carry, and what they pay.
import type { Floe } from './protocol'
import { distance, onSea, type Point, SIDE } from './swimming'

const LETTERS = 'ABCDEFG'

/** The floes have room for this many times the crowd, so all could be safe if nobody were greedy. */
const ROOMINESS = 1.25

/** The centres of a grid of three by three. A floe lies within `DRIFT` of one, so no two touch. */
const PLACES: readonly Point[] = [1, 3, 5].flatMap((y) =>
  [1, 3, 5].map((x) => ({ x: (x * SIDE) / 6, y: (y * SIDE) / 6 })),
)
const DRIFT = 30

/** New floes, from the smallest to the largest: three for a few penguins, and up to seven for a crowd. */
export function scatter(penguins: readonly Point[]): readonly Floe[] {
  const count = Math.min(LETTERS.length, 3 + Math.floor(penguins.length / 6))
  const drift = (): number => (2 * Math.random() - 1) * DRIFT
  const places = PLACES.map((place) => ({ place, lot: Math.random() })).toSorted((a, b) => a.lot - b.lot)
  const floes = places.slice(0, count).map(({ place }, at) => ({
    letter: LETTERS.charAt(at),
    ...onSea({ x: place.x + drift(), y: place.y + drift() }),
    radius: Math.round(70 + (60 * at) / (count - 1)),
    prize: count - at,
    capacity: 0,
    load: 0,
  }))
  return weigh(floes, penguins)
}

/** Counts who is on each floe, and shares out the room: one share to the first floe, two to the second, and so on. */
export function weigh(floes: readonly Floe[], penguins: readonly Point[]): readonly Floe[] {
  const shares = (floes.length * (floes.length + 1)) / 2
  return floes.map((floe, at) => ({
    ...floe,
    capacity: Math.ceil((ROOMINESS * penguins.length * (at + 1)) / shares),
    load: penguins.filter((penguin) => isOn(floe, penguin)).length,
  }))
}

const isOn = (floe: Floe, point: Point): boolean => distance(floe, point) <= floe.radius

export const floeAt = (floes: readonly Floe[], point: Point): Floe | undefined =>
  floes.find((floe) => isOn(floe, point))

export const isOverloaded = (floe: Floe): boolean => floe.load > floe.capacity

/** The fish for a penguin that is at `point` when time is up. */
export function prizeAt(floes: readonly Floe[], point: Point): number {
  const floe = floeAt(floes, point)
  return floe === undefined || isOverloaded(floe) ? 0 : floe.prize
}

/** Any point that is well on a floe, so that those who choose it do not all stand in one heap. */
export function spotOn(floe: Floe): Point {
  const [angle, reach] = [2 * Math.PI * Math.random(), 0.85 * floe.radius * Math.sqrt(Math.random())]
  return onSea({ x: floe.x + reach * Math.cos(angle), y: floe.y + reach * Math.sin(angle) })
}
