// The sea, with its floes and its penguins, in the sea's own units.
import {
  above,
  circle,
  type Image,
  makePen,
  overlay,
  overlayOffset,
  placeImages,
  polygon,
  rotate,
  scale,
  square,
  triangle,
} from 'teachpack/image'
import { floeAt, isOverloaded } from '../rules/ice'
import type { Floe, Penguin, Sea } from '../rules/protocol'
import { leaders, penguinOf, TICKS } from '../rules/sea'
import { distance, type Point, SIDE } from '../rules/swimming'
import { type Player, shownAt } from './player'
import { CROWN, FISH, MY_POSES, type Poses, posesOf, WAVE } from './sprites'
import { COLORS, label, plate, row } from './widgets'
import { nameOf } from './words'

/** A picture, and the place for its centre. */
type Piece = Point & { readonly image: Image }

/** In a larger crowd, names would hide the penguins. */
const MOST_NAMED = 10

const WATER = square(SIDE, 'solid', COLORS.water)
const ring = (radius: number, color: string, width: number): Image =>
  circle(radius, 'outline', makePen(color, width, 'solid', 'round', 'round'))

/** Keeps a piece `margin` away from the edges, so that it is not cut off. */
const inView = (n: number, margin: number): number => Math.min(SIDE - margin, Math.max(margin, n))

export function drawSea(player: Player): Image {
  const { sea, me } = player
  const mine = penguinOf(sea, me)
  const backToFront = [
    ...waves(sea),
    ...sea.floes.map((floe) => ice(sea, floe)),
    ...others(player),
    ...sea.floes.map((floe) => sign(sea, floe)),
    ...(mine === undefined ? [] : myPenguin(player, mine)),
  ]
  const pieces = backToFront.toReversed()
  const images = pieces.map(({ image }) => image)
  return placeImages(images, pieces, WATER)
}

function waves(sea: Sea): readonly Piece[] {
  const image = scale(4, WAVE)
  return Array.from({ length: 30 }, (_, at) => ({
    image,
    x: ((at * 383) % SIDE) + 8 * Math.sin(at + (sea.ticksLeft * Math.PI) / 10),
    y: 20 + at * 33,
  }))
}

/** A floe that is too full blushes and shakes. When time is up, it goes under. */
function ice(sea: Sea, floe: Floe): Piece {
  const corners = Array.from({ length: 13 }, (_, at) => {
    const [angle, reach] = [(2 * Math.PI * at) / 13, floe.radius * (1.04 + 0.04 * Math.sin(floe.x + 5 * at * at))]
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) }
  })
  const slab = (mode: 'solid' | number, top: string): Image =>
    overlayOffset(polygon(corners, mode, top), 0, 14, polygon(corners, mode, '#8fd0f0'))
  if (!isOverloaded(floe)) return { ...floe, image: slab('solid', COLORS.ice) }
  if (sea.phase === 'swimming')
    return { x: floe.x + (sea.ticksLeft % 2 === 0 ? 3 : -3), y: floe.y, image: slab('solid', '#ffd3d6') }
  const sunk = Math.min(1, (TICKS.result - sea.ticksLeft) / 10)
  const wreck = scale(1 - 0.25 * sunk, slab(Math.round(255 - 225 * sunk), '#ffd3d6'))
  return { ...floe, image: overlay(ring(floe.radius * (1 + 0.2 * sunk), '#bfe9ff80', 6), wreck) }
}

/** A floe's letter, how full it is, and what it pays. */
function sign(sea: Sea, floe: Floe): Piece {
  const hasSunk = sea.phase === 'result' && isOverloaded(floe)
  const letter = label(floe.letter, 34, COLORS.gold)
  const load = label(`${floe.load}/${floe.capacity}`, 32, COLORS.white)
  const prize = row(4, scale(3, FISH), label(`${hasSunk ? 0 : floe.prize}`, 32, COLORS.white))
  const image = plate(row(14, letter, load, prize), 5, isOverloaded(floe) ? COLORS.red : COLORS.night)
  return { image, x: inView(floe.x, 135), y: inView(floe.y - floe.radius - 22, 26) }
}

/** A penguin stands on ice that is afloat, and jumps for joy when it has caught fish. Otherwise it swims. */
function figure(sea: Sea, penguin: Penguin, { x, y }: Point, poses: Poses, size: number): Piece {
  const isUp = (sea.ticksLeft + penguin.x) % 4 < 2
  const floe = floeAt(sea.floes, { x, y })
  const isStanding = sea.phase === 'result' ? penguin.caught > 0 : floe !== undefined
  const isCheering = isStanding && sea.phase === 'result' && isUp
  const pose = isCheering ? poses.cheering : isStanding ? poses.standing : poses.swimming
  return { image: scale(size, pose), x: inView(x, 6 * size), y: inView(y, 6 * size) - (isCheering ? 2 * size : 0) }
}

/** Everybody else, smaller in a crowd. Those further down are in front. */
function others(player: Player): readonly Piece[] {
  const { sea, me } = player
  const size = sea.penguins.length > 100 ? 2.2 : sea.penguins.length > 25 ? 3 : 4
  const [leader, runnerUp] = leaders(sea)
  return sea.penguins
    .filter((penguin) => penguin.world !== me)
    .map((penguin) => ({ penguin, ...figure(sea, penguin, shownAt(player, penguin), posesOf(penguin.world), size) }))
    .toSorted((a, b) => a.y - b.y)
    .flatMap(({ penguin, image, x, y }) => [
      { image, x, y },
      ...(penguin === leader && runnerUp === undefined ? [{ image: scale(size, CROWN), x, y: y - 8 * size }] : []),
      ...(sea.penguins.length <= MOST_NAMED ? [nameTag(penguin, x, y + 11 * size)] : []),
    ])
}

function nameTag(penguin: Penguin, x: number, y: number): Piece {
  return { image: plate(label(nameOf(penguin), 22, COLORS.white), 2, COLORS.panel), x, y }
}

/** My penguin is larger, ringed and in front of all. A dot is where the universe last saw it, and a ring its goal. */
function myPenguin(player: Player, penguin: Penguin): readonly Piece[] {
  const { sea, goal } = player
  const shown = shownAt(player, penguin)
  const body = figure(sea, penguin, shown, MY_POSES, 5)
  const halo = overlay(ring(50, COLORS.gold, 7), ring(50, COLORS.night, 13), circle(50, 'solid', '#ffe98fb0'))
  const words = sea.phase === 'result' && penguin.caught > 0 ? `+${penguin.caught}` : 'YOU'
  const tag = plate(label(words, 30, COLORS.night), 4, COLORS.gold)
  const arrow = triangle(22, 'solid', COLORS.gold)
  // The floe's sign is above its penguins, so the tag hangs below unless there is no room.
  const isBelow = body.y < SIDE - 130
  const pointer = isBelow ? above(arrow, tag) : above(tag, rotate(180, arrow))
  const isUnderWay = sea.phase === 'swimming' && goal !== null && distance(shown, goal) > 1
  return [
    ...(isUnderWay ? [{ ...goal, image: overlay(ring(16, COLORS.gold, 6), ring(16, COLORS.night, 12)) }] : []),
    { ...body, image: halo },
    { ...penguin, image: overlay(circle(8, 'solid', COLORS.white), circle(12, 'solid', COLORS.night)) },
    body,
    { image: pointer, x: inView(body.x, 45), y: body.y + (isBelow ? 86 : -86) },
  ]
}
