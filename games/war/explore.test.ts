import { checkSecret, explore, simulate } from 'teachpack/testing'
import { describe, expect, test } from 'vitest'
import bot from './bot'
import { warUniverse } from './universe'
import world from './world'

const players = { Ada: world, Bob: world }
const SMALL_DECK = ['2C', '2D', '7C', '7D', 'KC', 'KD']

/** A universe that deals these very hands, in place of shuffling. */
function dealing(ada, bob, turnLimit) {
  const war = warUniverse([...ada, ...bob], turnLimit)
  return { ...war, initial: (seed) => ({ ...war.initial(seed), deck: [...ada, ...bob] }) }
}

const cardsOf = ({ deck, played }) => (played === null ? deck : [played, ...deck])

/** No card is ever lost or copied; and once all messages are in, each player holds what the universe says they do. */
function cardsAgree({ universe, worlds, status, quiet }) {
  if (universe.phase !== 'playing') return true
  if (String(universe.players.flatMap(cardsOf).toSorted()) !== String(SMALL_DECK)) return false
  const holds = (player) => String(cardsOf(worlds[player.world.split('#')[0]])) === String(cardsOf(player))
  return !quiet || Object.values(status).includes('left') || universe.players.every(holds)
}

describe('every order of events', () => {
  test.each([1, 2, 3])('is safe on a small deck, even if players leave (seed %i)', (seed) => {
    const report = explore(warUniverse(SMALL_DECK, 6), players, {
      seed,
      keys: [' '],
      departures: true,
      always: (now) => cardsAgree(now) && Object.values(now.worlds).every((hand) => hand.refusal === null),
      finished: ({ status }) => Object.values(status).every((each) => each === 'dropped' || each === 'left'),
    })
    expect(report.summary).toMatch(/^safe/)
    expect(report.states).toBeGreaterThan(100)
  })

  test('is stuck with no turn limit, since a king is never captured', () => {
    const endless = dealing(['KC', '2C', '7C'], ['7D', 'KD', '2D'], null)
    const options = { keys: [' '], finished: ({ universe }) => universe.phase === 'over' }
    const { summary, trace } = explore(endless, players, options)
    expect(summary).toMatch(/^stuck: .* can repeat for ever/)
    expect(simulate(endless, players, { replay: trace }).universe.phase).toBe('playing')
    expect(explore(dealing(['KC', '2C', '7C'], ['7D', 'KD', '2D'], 6), players, options).verdict).toBe('safe')
  })
})

describe('secrets', () => {
  const press = (world, at) => ({ at, world, key: ' ' })
  const check = (script) =>
    checkSecret(
      'Bob',
      simulate(dealing(['AS', '2C'], ['7D', '9H']), players, { script }),
      simulate(dealing(['2C', 'AS'], ['7D', '9H']), players, { script }),
    )

  test("Bob learns nothing of Ada's deck, or of the card that she has played", () => {
    expect(check([press('Ada', 2)]).summary).toMatch(/^kept/)
  })

  test('until he has played his own', () => {
    expect(check([press('Ada', 2), press('Bob', 4)]).summary).toMatch(/^leaked: Bob .* at message 2/)
  })

  test('a card that is never played stays secret to the end', () => {
    const game = (last) => simulate(dealing(['AS', '2C', last], ['7D', '9H', '3C'], 2), { Ada: bot, Bob: bot })
    expect(game('KS').universe.phase).toBe('over')
    expect(checkSecret('Bob', game('KS'), game('4H')).summary).toMatch(/^kept/)
  })
})
