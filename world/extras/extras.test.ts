import * as teachpack from 'teachpack'
import { circle } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { PAD_NAMES } from '../keys.js'

const { animate, launchManyWorlds, makePackage, padHandler, runMovie, universe } = teachpack
const dot = (radius) => circle(radius, 'solid', 'red')

test('animate draws the number of ticks so far', () => {
  const run = simulate(null, { Ada: animate(dot) }, { ticks: 5 })
  expect(run.worlds.Ada).toBe(5)
  expect(run.picture('Ada')).toEqual(dot(5))
})

test('a movie shows each image in turn, and stops on the last', () => {
  const movie = runMovie(0.5, [dot(1), dot(2), dot(3)])
  expect(movie.clauses.tickRate).toBe(0.5)
  expect(simulate(null, { Ada: movie }, { ticks: 1 }).picture('Ada')).toEqual(dot(2))
  const whole = simulate(null, { Ada: movie }, { ticks: 10 })
  expect([whole.worlds.Ada, whole.status.Ada, whole.picture('Ada')]).toEqual([[], 'stopped', dot(3)])
})

test('padHandler sends every pad key to its clause', () => {
  const clauses = ['up', 'down', 'left', 'right', 'space', 'shift'].map((name) => [name, () => name])
  const handle = padHandler(Object.fromEntries(clauses))
  expect(PAD_NAMES.map((pad) => handle('', pad)).join(' ')).toBe(
    'left right up down up left down right space shift shift',
  )
})

test('a pad clause may send, and a key with no clause changes nothing', () => {
  const handle = padHandler({ space: (n) => makePackage(n, 'fire') })
  expect([handle(1, ' '), handle(1, 'up')]).toEqual([makePackage(1, 'fire'), 1])
})

test('the comparisons compare', () => {
  const { keyEquals, mouseEquals, padEquals, iworldEquals, iworld1, iworld2, isMessage } = teachpack
  expect([
    keyEquals('a', 'a'),
    mouseEquals('drag', 'drag'),
    padEquals(' ', ' '),
    iworldEquals(iworld1, iworld1),
  ]).not.toContain(false)
  expect([
    keyEquals('a', 'A'),
    mouseEquals('drag', 'move'),
    padEquals('w', 'up'),
    iworldEquals(iworld1, iworld2),
  ]).not.toContain(true)
  expect([['play', { rank: 7 }], NaN, [undefined], dot(1)].map(isMessage)).toEqual([true, false, false, false])
})

test.each([
  [() => animate(dot(1)), /^animate: expects a function .* but was given an image/],
  [() => runMovie(0, [dot(1)]), /^runMovie: expects a number of seconds above 0/],
  [() => runMovie(1, []), /^runMovie: expects a list of one or more images/],
  [() => runMovie(1, [dot(1), 'dot']), /^runMovie: .* but was given \[an image, 'dot'\]/],
  [() => launchManyWorlds(), /^launchManyWorlds: expects at least 1 argument/],
  [() => launchManyWorlds(animate(dot), 3), /second argument, but was given 3/],
  [() => launchManyWorlds(universe(0, {})), /was given a universe. That goes in universe.ts/],
  [() => padHandler({ jump: (n) => n }), /^padHandler: has no clause named 'jump'. Its clauses are down, /],
  [() => padHandler({ up: 1 }), /^padHandler: expects up to be a function, but was given 1/],
  [() => teachpack.keyEquals('a', 'enter'), /^keyEquals: .* second argument, but was given 'enter'/],
  [() => teachpack.mouseEquals('click', 'drag'), /^mouseEquals: expects 'button-down', .* given 'click'/],
  [() => teachpack.padEquals('W', 'w'), /^padEquals: .* given 'W'/],
])('a wrong argument is named: %#', (call, words) => expect(call).toThrow(words))
