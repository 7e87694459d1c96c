// Small games of Spoons, in every order that their messages could take.
import { left } from 'fp-ts/lib/Either.js'
import { makePackage } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { referee } from 'teachpack/referee'
import { explore, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { FULL_DECK } from '../cards/cards'
import { spoons } from './rules/protocol'
import { isFourOfAKind, spoonsLeft } from './rules/round'
import { spoonsRules } from './universe'

/** One round, which starts as soon as `count` players are ready. `objection` gives a further reason to refuse a move. */
function smallGame(count, objection = () => null) {
  const rules = spoonsRules(1)
  const play = (game, seat, move) => {
    const reason = objection(
      game.round.players.find((player) => player.seat === seat),
      move,
    )
    return reason ? left(reason) : rules.play(game, seat, move)
  }
  return referee(spoons, { ...rules, play, seats: { min: count, max: count }, autoStart: 0 })
}

const noBluffing = (player, move) => move.type === 'grab' && !isFourOfAKind(player.hand) && 'No bluffing.'
const noPassingWhileOneWaits = (player, move) => move.type === 'pass' && player.waiting !== null && 'A card waits.'

const MOVES = { d: { type: 'pick-up' }, ' ': { type: 'grab' }, l: { type: 'let-go' } }

/** A player who remembers only their hand, which keeps the states few. The digits pass a card. */
const player = spoons.bigBang([], {
  toDraw: () => emptyImage,
  onConnect: (hand) => makePackage(hand, { type: 'ready' }),
  onReceive: (hand, news) => news.game?.hand ?? hand,
  onKey: (hand, key) => {
    const card = hand[Number(key) - 1]
    const move = card ? { type: 'pass', card } : MOVES[key]
    return move && hand.length > 0 ? makePackage(hand, { type: 'move', move }) : hand
  },
})

/** No card or spoon is made or lost, and the round is over just when one player is left without a spoon. */
function isSound({ universe }) {
  const { game } = universe.stage
  if (game === undefined) return true
  const { players, holders } = game.round
  const cards = players.flatMap(({ hand, waiting }) => (waiting === null ? hand : [...hand, waiting]))
  const spoonless = players.filter(({ seat }) => !holders.includes(seat))
  return (
    cards.length === 4 * players.length &&
    FULL_DECK.slice(-cards.length).every((card) => cards.includes(card)) &&
    spoonless.length === spoonsLeft(game.round) + 1 &&
    (game.result === null
      ? spoonless.length > 1
      : spoonless.length === 1 && spoonless[0].seat === game.result.spoonless)
  )
}

const roundIsOver = ({ universe }) => Boolean(universe.stage.game?.result)
const CHECKS = { inFlight: 1, maxSeconds: 100, always: isSound, finished: roundIsOver }
const TWO = { Ada: player, Bob: player }

/** Ada passes her lowest card and Bob his highest, so that each can come to four of a kind. */
const KEYS = { Ada: ['1', 'd', ' '], Bob: ['4', 'd', ' '] }

test('two players: cards and spoons are conserved, and the spoon goes to exactly one', () => {
  const report = explore(smallGame(2), TWO, { ...CHECKS, keys: KEYS })
  expect(report.summary).toMatch(/^safe/)
})

test('three players scramble while one bluffs and lets go, and the last spoon goes to exactly one', () => {
  const keys = { Ada: [' ', 'l'], Bob: [' '], Cy: [' '] }
  const report = explore(smallGame(3), { ...TWO, Cy: player }, { ...CHECKS, keys })
  expect(report.summary).toMatch(/^safe/)
})

test('with no bluffing, the round can still always end', () => {
  const report = explore(smallGame(2, noBluffing), TWO, { ...CHECKS, keys: KEYS })
  expect(report.summary).toMatch(/^safe/)
})

test('forbidding a pass while a card waits for you deadlocks after one pass', () => {
  const variant = smallGame(2, (player, move) => noBluffing(player, move) || noPassingWhileOneWaits(player, move))
  const report = explore(variant, TWO, { ...CHECKS, keys: KEYS })
  expect(report.verdict).toBe('stuck')
  const { players } = simulate(variant, TWO, { replay: report.trace }).universe.stage.game.round
  expect(players.map(({ hand, waiting }) => [hand.length, waiting !== null])).toEqual(
    expect.arrayContaining([
      [3, false],
      [4, true],
    ]),
  )
})
