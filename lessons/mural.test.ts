// The instructor's universe of lesson 5, before a class that makes the usual mistakes.
import { bigBang, makePackage } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import universe from './05-packages/mural/universe'
import projector from './05-packages/mural/world'
import { BARE_WALL, paint, randomDot } from './05-packages/wall'

const sendDot = () => makePackage(0, randomDot())
const toDraw = () => emptyImage

test('worlds that send on every tick and answer every message are still sent one wall a beat', () => {
  const hasty = bigBang(0, { toDraw, onTick: sendDot, onReceive: sendDot })
  const crowd = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`Student ${at}`, hasty]))
  const run = simulate(universe, { Projector: projector, ...crowd }, { ticks: 30 })
  const types = run.sentTo('Student 0').map(({ type }) => type)
  // A greeting, and the four beats of a second.
  expect(types.filter((type) => type === 'wall')).toHaveLength(5)
  expect(types.filter((type) => type === 'too-fast')).toHaveLength(4)
  expect(run.worlds.Projector.others).toBe(30)
})

test('six dots a beat are painted, and nonsense is refused', () => {
  const dots = [0, 1, 2, 3, 4, 5, 6].map((column) => ({ column, row: 0, color: 'gold' }))
  const nonsense = ['hello', { ...dots[0], column: 40 }, { ...dots[0], row: 0.5 }, { ...dots[0], color: 'beige' }]
  const script = [...nonsense, ...dots].map((send) => ({ at: 1.1, world: 'Ada', send }))
  const run = simulate(universe, { Ada: projector }, { script, delay: 0 })
  expect(run.worlds.Ada.wall).toEqual(dots.slice(0, 6).reduce(paint, BARE_WALL))
  expect(run.trace.flatMap(({ notes }) => notes)).toHaveLength(nonsense.length)
})

test('a ration stays with its world when another leaves', () => {
  const flood = Array.from({ length: 7 }, () => ({ at: 1.1, world: 'Bob', send: { column: 0, row: 0, color: 'gold' } }))
  const script = [...flood, { at: 1.2, world: 'Ada', leave: true }]
  const run = simulate(universe, { Ada: projector, Bob: projector, Cy: projector }, { script, delay: 0 })
  expect(['Bob', 'Cy'].map((name) => run.sentTo(name).at(-1).type)).toEqual(['too-fast', 'wall'])
  expect(run.worlds.Cy.others).toBe(1)
})
