// What one world knows and shows. The sea comes late and only ten times a second: easing and prediction hide both.
import { type IWorld, type Key, makePackage, type Package } from 'teachpack'
import { floeAt, spotOn } from '../rules/ice'
import type { Penguin, Sea } from '../rules/protocol'
import { EMPTY_SEA, penguinOf } from '../rules/sea'
import { distance, onSea, type Point, SIDE, SPEED, toward } from '../rules/swimming'

export type Player = {
  /** Null until the universe has let this world in. */
  readonly me: IWorld | null
  /** The last sea that came: the truth, as it was a moment ago. */
  readonly sea: Sea
  /** Where each penguin is drawn. */
  readonly shown: ReadonlyMap<IWorld, Point>
  /** Where I last asked to go, in this phase. The universe may not have heard yet. */
  readonly goal: Point | null
  /** The room that there is to draw in. */
  readonly width: number
  readonly height: number
}

export const NEW_PLAYER: Player = { me: null, sea: EMPTY_SEA, shown: new Map(), goal: null, width: 780, height: 500 }

export const FRAMES_A_SECOND = 30

/** The part of the gap to the truth that a drawn penguin closes in each frame. */
const EASING = 0.25

/** My penguin is drawn at most this far ahead of the truth, which is two seconds of swimming. */
const LEASH = 2 * SPEED

/** How far an arrow key sends a penguin. */
const NUDGE = 60

const NEAR_MISS = 60

/** Takes in a new sea. No penguin jumps to it: the next frames take them there. */
export function hear(player: Player, sea: Sea): Player {
  return { ...player, sea, goal: sea.phase === player.sea.phase ? player.goal : null }
}

/** The next frame: my penguin is predicted, and the others are eased. */
export function glide(player: Player): Player {
  const { me, sea, goal } = player
  const next = (penguin: Penguin): Point => {
    const shown = shownAt(player, penguin)
    const isPredicted = penguin.world === me && sea.phase === 'swimming' && goal !== null
    return isPredicted ? predict(shown, goal, penguin) : ease(shown, penguin)
  }
  return { ...player, shown: new Map(sea.penguins.map((penguin) => [penguin.world, next(penguin)])) }
}

export const shownAt = (player: Player, penguin: Penguin): Point => player.shown.get(penguin.world) ?? penguin

/** Goes a part of the way to the truth, so ten jumps a second become one movement. */
function ease(shown: Point, truth: Point): Point {
  return { x: shown.x + EASING * (truth.x - shown.x), y: shown.y + EASING * (truth.y - shown.y) }
}

/** Swims now as the universe soon will. Both end at the goal, so they meet again there. */
function predict(shown: Point, goal: Point, truth: Penguin): Point {
  // A slow phone skips frames, and then the truth gets there first.
  const isBehind = distance(truth.goal, goal) === 0 && distance(truth, goal) < distance(shown, goal)
  const predicted = toward(isBehind ? ease(shown, truth) : shown, goal, SPEED / FRAMES_A_SECOND)
  return toward(truth, predicted, LEASH)
}

/** Asks to swim to a point, if there is one. A watcher who asks gets a penguin. */
export function swimTo(player: Player, point: Point | undefined): Player | Package<Player, Point> {
  if (point === undefined) return player
  const goal = onSea(point)
  return makePackage({ ...player, goal }, goal)
}

/** Where a tap leads. Fingers are wide, so one that only just misses a floe, or hits its sign, leads onto it. */
export function pointOfTap({ sea }: Player, tap: Point | undefined): Point | undefined {
  if (tap === undefined) return undefined
  const floe = floeAt(sea.floes, tap) ?? sea.floes.find((each) => distance(each, tap) <= each.radius + NEAR_MISS)
  return floe === undefined ? tap : toward(floe, tap, 0.85 * floe.radius)
}

/** Where a key leads: a letter to its floe, an arrow a little way off, and a watcher's space bar into the sea. */
export function pointOfKey(player: Player, key: Key): Point | undefined {
  const floe = player.sea.floes.find(({ letter }) => letter === key.toUpperCase())
  if (floe !== undefined) return spotOn(floe)

  const penguin = penguinOf(player.sea, player.me)
  if (penguin === undefined)
    return [' ', 'left', 'right', 'up', 'down'].includes(key) ? { x: SIDE / 2, y: SIDE / 2 } : undefined
  const { x, y } = shownAt(player, penguin)
  switch (key) {
    case 'left':
      return { x: x - NUDGE, y }
    case 'right':
      return { x: x + NUDGE, y }
    case 'up':
      return { x, y: y - NUDGE }
    case 'down':
      return { x, y: y + NUDGE }
    default:
      return undefined
  }
}
