import { makePackage } from 'teachpack'
import { describeImage } from 'teachpack/image'
import { referee } from 'teachpack/referee'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { spoons } from './rules/protocol'
import { spoonsRules } from './universe'
import { actionAt, targetsOf } from './view/picture'
import { leaveTable } from './view/screen'
import world from './world'

const HANDS = ['QC AC AD AH', 'QD QH KC KD', 'QS KH KS AS']

/** Ada, Bob and Cy hold HANDS, and Sam comes late. Each press, such as 'Ada 1', follows the last one's news. */
function press(...presses) {
  const rules = spoonsRules(2)
  const players = HANDS.map((hand, seat) => ({ seat, hand: hand.split(' '), waiting: null }))
  const deal = (seats, seed) => ({ ...rules.deal(seats, seed), round: { players, holders: [] } })
  const script = ['Bob r', 'Cy r', 'Ada \r', 'Sam', ...presses].map((each, at) => {
    const [, world, key] = /^(\w+) ?(.*)$/s.exec(each)
    return { at: (at + 1) / 10, world, ...(key === '' ? { join: true } : { key }) }
  })
  const worlds = { Ada: world, Bob: world, Cy: world, Sam: world }
  return simulate(referee(spoons, { ...rules, deal }), worlds, { script, delay: 0, ticks: 2.5, draw: true })
}

const seenBy = (run, name) => describeImage(run.picture(name))

test('a round by keyboard ends with the hands and the reason on every screen', () => {
  const run = press('Ada 1', 'Cy 4', 'Ada d', 'Ada  ', 'Cy  ')
  expect(seenBy(run, 'Bob')).toContain('Ada had four aces. You have no spoon and get a mark.')
  expect(seenBy(run, 'Sam')).toContain('Ada had four aces. Bob has no spoon and gets a mark.')
  expect(seenBy(run, 'Sam')).toContain(
    'Ada, 0 of 2 marks, with a spoon, showing the ace of clubs, the ace of diamonds, the ace of hearts, the ace of spades',
  )
})

test('a bluff is explained, and so is the end of the game', () => {
  const run = press('Ada  ', 'Cy  ', 'Ada \r', 'Bob \r', 'Cy \r', 'Ada  ', 'Cy  ')
  expect(seenBy(run, 'Sam')).toContain('Bob wins!')
  expect(seenBy(run, 'Ada')).toContain('so everyone but Bob gets a mark. You are out. Cy is out.')
})

test('a refusal stays on the screen until it no longer applies', () => {
  expect(seenBy(press('Ada 1', 'Ada d', 'Bob  '), 'Ada')).toContain('No card is waiting for you yet.')
  expect(seenBy(press('Ada 1', 'Ada d', 'Cy 1'), 'Ada')).toContain('Pick up the card on your left.')
})

test('giving up takes a yes, and the question goes with the pause', () => {
  const statusAfter = (...presses) => press('Bob p', ...presses).worlds.Cy.table.seats[0].status
  expect(seenBy(press('Bob p', 'Ada w'), 'Ada')).toMatch(/^Give up this game\?/)
  expect(statusAfter('Ada w', 'Ada w')).toBe('playing')
  expect(statusAfter('Ada w', 'Ada n', 'Ada y')).toBe('playing')
  expect(statusAfter('Ada w', 'Bob p', 'Bob p', 'Ada y')).toBe('playing')
  expect(statusAfter('Ada w', 'Ada y')).toBe('forfeited')
})

test.each([
  [1280, 660],
  [390, 700],
  [844, 340],
])('at %i by %i, Give up is under no earlier button, nor under its Yes', (width, height) => {
  const screenAfter = (...presses) => ({ ...press(...presses).worlds.Ada, width, height })
  const giveUp = targetsOf(screenAfter('Bob p')).find(({ action }) => action.type === 'give-up')
  for (const screen of [screenAfter(), screenAfter('Bob  ', 'Cy  '), screenAfter('Bob p', 'Ada w')])
    for (const side of [-0.5, 0, 0.5])
      expect(actionAt(screen, giveUp.x + side * giveUp.width, giveUp.y)).toBe(undefined)
})

test('only a player in a game has a seat to give up on leaving', () => {
  const { Ada, Sam } = press().worlds
  expect([leaveTable(Ada), leaveTable(Sam)]).toEqual([makePackage(Ada, { type: 'leave' }), Sam])
})

test('the result stays until its reader asks for another game', () => {
  const game = ['Ada  ', 'Cy  ', 'Ada \r', 'Bob \r', 'Cy \r', 'Ada  ', 'Cy  ']
  const first = press(...game, 'Ada \r')
  expect(seenBy(first, 'Ada')).toContain('4 at the table')
  for (const name of ['Cy', 'Sam']) expect(seenBy(first, name)).toMatch(/^Ada is ready for another game.*Bob wins!/)

  const called = press(...game, 'Ada \r', 'Bob \r', 'Ada \r')
  expect(seenBy(called, 'Bob')).toContain('Bob, ready')
  expect(seenBy(called, 'Cy')).toMatch(/^The next game starts in \d+.*Bob wins!/)
  const begun = press(...game, 'Ada \r', 'Bob \r', 'Sam \r', 'Cy \r', 'Ada \r')
  expect(seenBy(begun, 'Cy')).toContain('spoons are on the table')
})

test('whoever gave up has a seat again after Join the next game', () => {
  const { Ada } = press('Bob p', 'Ada w', 'Ada y', 'Bob w', 'Bob y', 'Ada \r').worlds
  expect([Ada.table.phase, Ada.table.you]).toEqual(['lobby', expect.any(Number)])
})

test('a spectator chooses a seat, and sees its hand once its holder agrees', () => {
  const asked = press('Sam left', 'Sam s')
  expect(seenBy(asked, 'Bob')).toContain('Share your seat with Sam?')
  expect(seenBy(asked, 'Sam')).not.toContain('queen')
  expect(seenBy(press('Sam left', 'Sam s', 'Bob y'), 'Sam')).toContain('the queen of diamonds')
})
