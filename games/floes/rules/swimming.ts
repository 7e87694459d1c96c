// How a penguin moves. The universe moves the real ones with this, and a world predicts its own with it.

/** A place on the sea, from its top left corner. */
export type Point = { readonly x: number; readonly y: number }

/** The sea is a square with sides of this length. */
export const SIDE = 1000

/** How far a penguin swims in a second. */
export const SPEED = 160

export function distance(from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y]
  return Math.sqrt(across * across + down * down)
}

/** The point that is `step` along the way from `from` to `to`, or `to` itself if that is nearer. */
export function toward(from: Point, to: Point, step: number): Point {
  const whole = distance(from, to)
  if (whole <= step) return { x: to.x, y: to.y }
  return { x: from.x + ((to.x - from.x) * step) / whole, y: from.y + ((to.y - from.y) * step) / whole }
}

/** The nearest point that is on the sea and has whole numbers, which take the fewest bytes to send. */
export function onSea({ x, y }: Point): Point {
  const nearest = (n: number): number => Math.round(Math.min(SIDE, Math.max(0, n)))
  return { x: nearest(x), y: nearest(y) }
}
