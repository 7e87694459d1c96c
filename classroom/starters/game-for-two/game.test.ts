import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import bot, { choose } from './bot'
import { EMPTY, isOver } from './rules'
import universe from './universe'
import world, { status } from './world'

/** Ada and Bob press these keys in turn. */
const turns = (keys: string) =>
  keys.split('').map((key, at) => ({ at: 5 + 5 * at, world: at % 2 === 0 ? ('Ada' as const) : ('Bob' as const), key }))

test('four in a row wins', () => {
  const { worlds } = simulate(universe, { Ada: world, Bob: world }, { script: turns('1122334') })
  expect(status(worlds.Ada)).toBe('You win!')
  expect(status(worlds.Bob)).toBe('Won by red')
})

test('the loser begins the next game', () => {
  const { worlds } = simulate(universe, { Ada: world, Bob: world }, { script: turns('1122334 ') })
  expect(worlds.Bob.board).toEqual(EMPTY)
  expect(status(worlds.Bob)).toBe('Your turn')
})

test('a third person watches, and plays when somebody leaves', () => {
  const three = { Ada: world, Bob: world, Cy: world }
  expect(status(simulate(universe, three).worlds.Cy)).toBe('You are watching')
  expect(simulate(universe, three, { script: [{ at: 5, world: 'Bob', leave: true }] }).worlds.Cy.you).toBe('gold')
})

test('the bot blocks three in a row', () => {
  expect(choose([[], ['red', 'red', 'red'], []], 'gold', [0, 1, 2])).toBe(1)
})

test('two bots finish a game', () => {
  expect(isOver(simulate(universe, { Ada: bot, Bob: bot }).universe.board)).toBe(true)
})
