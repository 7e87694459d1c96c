import { imageHeight, imageWidth } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import universe from '../universe'
import world from '../world'
import { BADGE, layOut, seatSpots } from './layout'
import { actionAt, drawScreen, targetsOf } from './picture'

const SCREENS = [
  [1280, 660],
  [390, 700],
  [320, 520],
  [768, 976],
  [844, 340],
  [667, 270],
  [640, 640],
]

const script = ['Ada', 'Bob', 'Cy'].map((world) => ({ at: 1, world, key: 'r' }))
const until = (now) => now.worlds.Ada?.table?.phase === 'playing'
/** Ada's screen, just after the deal. */
const DEALT = simulate(universe, { Ada: world, Bob: world, Cy: world }, { script, until }).worlds.Ada

test.each(SCREENS)('at %i by %i the picture fits, and every move is high enough for a finger', (width, height) => {
  const screen = { ...DEALT, width, height }
  const picture = drawScreen(screen)
  expect(Math.max(imageWidth(picture) - width, imageHeight(picture) - height)).toBe(0)
  const targets = targetsOf(screen)
  const found = new Set(
    targets.map(({ x, y }) => actionAt(screen, x, y)).map(({ type, move }) => move?.card ?? move?.type ?? type),
  )
  expect(found).toEqual(new Set([...DEALT.table.game.hand, 'pick-up', 'grab', 'let-go', 'pause']))
  for (const target of targets) {
    expect(target.height).toBeGreaterThanOrEqual(44)
    expect(Math.abs(target.x - imageWidth(picture) / 2) + target.width / 2).toBeLessThanOrEqual(width / 2)
    expect(Math.abs(target.y - imageHeight(picture) / 2) + target.height / 2).toBeLessThanOrEqual(height / 2)
  }
})

test.each(SCREENS)('at %i by %i no badge hides another or leaves the screen, with up to 13 seats', (width, height) => {
  // A low screen has little room for a crowd, but it is zoomed out less.
  const least = height < 450 ? 0.6 : 0.9
  for (let count = 1; count <= 13; count++) {
    const layout = layOut(width, height, count < 13)
    const { spots, size } = seatSpots(layout, count)
    const [across, down] = [BADGE.width * size, BADGE.height * size]
    const clashes = spots.filter(
      (a) =>
        Math.abs(a.x - layout.width / 2) + across / 2 > layout.width / 2 ||
        spots.some((b) => a !== b && Math.abs(a.x - b.x) < across && Math.abs(a.y - b.y) < down),
    )
    expect({ count: spots.length, clashes, isReadable: size > least }).toEqual({ count, clashes: [], isReadable: true })
  }
})
