// The grab that README.md follows, from the key to the bundle.
import { readFileSync } from 'node:fs'
import { iworld1, iworld2, iworld3, iworldName, makeBundle, makeMail, makePackage, makeSeed } from 'teachpack'
import { referee } from 'teachpack/referee'
import { expect, test } from 'vitest'
import { spoons } from './rules/protocol'
import { spoonsRules } from './universe'
import { FIRST_SCREEN } from './view/screen'
import world from './world'

const WORLDS = [iworld1, iworld2, iworld3]
const NAMES = WORLDS.map((each) => iworldName(each))
const HANDS = ['AC AD AH AS', 'QC QD KC KD', 'QH QS KH KS']

/** Spoons, but it deals HANDS, and as soon as everyone is ready. */
const rules = spoonsRules()
const players = HANDS.map((hand, seat) => ({ seat, hand: hand.split(' '), waiting: null }))
const deal = (seats, seed) => ({ ...rules.deal(seats, seed), round: { players, holders: [] } })
const { initial, clauses } = referee(spoons, { ...rules, deal, autoStart: 0 })

const seated = WORLDS.reduce((before, each) => clauses.onNew(before.state, each), makeBundle(initial(makeSeed(1))))
const dealt = WORLDS.reduce((before, each) => clauses.onMsg(before.state, each, { type: 'ready' }), seated)
const table = dealt.state
const { game } = table.stage
const screen = { ...FIRST_SCREEN, table: dealt.mails[0].message }
const pressed = world.clauses.onKey(screen, ' ')

const tableSeenBy = (you, hand) => ({
  type: 'table',
  phase: 'playing',
  seats: NAMES.map((name) => ({ name, status: 'playing', shared: false, heldFor: null })),
  you,
  spectators: 0,
  startsIn: null,
  mayMove: [0, 1, 2],
  timeLeft: null,
  queued: 0,
  asking: [],
  asked: null,
  game: {
    marks: [0, 0, 0],
    limit: 3,
    players: [0, 1, 2].map((seat) => ({ seat, cards: 4, waiting: false, dozing: false })),
    holders: [0],
    hand,
    leaver: null,
    result: null,
  },
  outcome: null,
})

test('the space bar makes a package with a grab in it', () => {
  expect(pressed).toEqual(makePackage(screen, { type: 'move', move: { type: 'grab' } }))
})

test('the referee returns the next table, and mail for everyone', () => {
  expect(clauses.onMsg(table, iworld1, pressed.message)).toEqual(
    makeBundle({ ...table, stage: { ...table.stage, game: { ...game, round: { ...game.round, holders: [0] } } } }, [
      makeMail(iworld1, tableSeenBy(0, ['AC', 'AD', 'AH', 'AS'])),
      makeMail(iworld2, tableSeenBy(1, ['QC', 'QD', 'KC', 'KD'])),
      makeMail(iworld3, tableSeenBy(2, ['QH', 'QS', 'KH', 'KS'])),
    ]),
  )
})

test('a second grab changes nothing, and only its sender hears of it', () => {
  const grabbed = clauses.onMsg(table, iworld1, pressed.message).state
  expect(clauses.onMsg(grabbed, iworld1, pressed.message)).toEqual(
    makeBundle(grabbed, [makeMail(iworld1, { type: 'refused', reason: 'You have a spoon already.' })]),
  )
})

test('the README shows the values above', () => {
  const withoutSpaces = (file) => readFileSync(new URL(file, import.meta.url), 'utf8').replace(/\s/g, '')
  const blocks = withoutSpaces('README.md').match(/(?<=```ts).*?(?=```)/g)
  expect(blocks).toHaveLength(4)
  for (const block of blocks) expect(withoutSpaces('grab.test.ts')).toContain(block)
})
