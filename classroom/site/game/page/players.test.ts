import { animate, launchManyWorlds, universe } from 'teachpack'
import { circle } from 'teachpack/image'
import { expect, test } from 'vitest'
import { namesFor, playersFor } from './players.js'

const DOT = circle(5, 'solid', 'red')
const WORLD = animate(() => DOT)

test('worlds and pages are copied; many worlds and an image are not', () => {
  const programs = [WORLD, () => {}, launchManyWorlds(WORLD, WORLD), DOT]
  expect(programs.map((program) => playersFor(program, 3).length)).toEqual([3, 3, 2, 1])
})

test('any other export is named', () => {
  expect(() => playersFor(42, 1)).toThrow(/but it is 42/)
  expect(() => playersFor(universe(0, {}), 1)).toThrow(/but it is a universe/)
})

test.each([
  [[{ name: 'Ada' }], 'Bob', ['Bob']],
  [[{ name: 'Ada' }], undefined, ['Ada']],
  [[{}, {}], undefined, ['Player 1', 'Player 2']],
  [[{}, {}], 'Bob', ['Bob 1', 'Bob 2']],
  [[{ name: 'Ada' }, { name: 'Cy' }], 'Bob', ['Ada', 'Cy']],
])('players %j and the visitor %s are named %j', (players, chosen, names) => {
  expect(namesFor(players, chosen)).toEqual(names)
})
