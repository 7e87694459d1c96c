import { iworld1, iworld2, iworld3, makeBundle, makeMail } from 'teachpack'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../1-moves'
import type { Player, Table } from '../table'

const ONE: Player = { world: iworld1, hand: ['A', 'K', 'K', 'Q'], waiting: null }
const TWO: Player = { world: iworld2, hand: ['A', 'A', 'K', 'Q'], waiting: null }
const THREE: Player = { world: iworld3, hand: ['A', 'K', 'Q', 'Q'], waiting: null }
const table = (...players: readonly Player[]): Table => ({ players, holders: [] })
const DEALT = table(ONE, TWO, THREE)

// The first player has passed a king, and then the third a queen.
const ONE_SHORT: Player = { ...ONE, hand: ['A', 'K', 'Q'] }
const TWO_AWAITED: Player = { ...TWO, waiting: 'K' }
const ONE_AWAITED: Player = { ...ONE_SHORT, waiting: 'Q' }
const THREE_SHORT: Player = { ...THREE, hand: ['A', 'K', 'Q'] }
const PASSED = table(ONE_SHORT, TWO_AWAITED, THREE)
const PASSED_TWICE = table(ONE_AWAITED, TWO_AWAITED, THREE_SHORT)

const refusal = (before: Table, { world }: Player) => makeBundle(before, [makeMail(world, { type: 'refused' })])
const passing = (after: Table, from: Player, to: Player) =>
  makeBundle(after, [makeMail(from.world, { type: 'passed' }), makeMail(to.world, { type: 'card-waiting' })])

export default exercise<typeof Work>({
  title: 'A bundle for each move',
  checks: [
    {
      name: 'a pass moves one card, and tells two players',
      points: 3,
      run(work) {
        expectCall(work.pass, [DEALT, ONE, 'K'], passing(PASSED, ONE, TWO))
        expectCall(work.pass, [PASSED, THREE, 'Q'], passing(PASSED_TWICE, THREE, ONE))
      },
    },
    {
      name: 'a pass needs four cards, that card, and a free place; but a card may be waiting for the passer',
      points: 2,
      run(work) {
        const aces: Player = { ...ONE, hand: ['A', 'A', 'A', 'A'] }
        for (const [me, next] of [
          [ONE_SHORT, TWO],
          [aces, TWO],
          [ONE, TWO_AWAITED],
        ] as const) {
          expectCall(work.pass, [table(me, next), me, 'K'], refusal(table(me, next), me))
        }
        const after = table(ONE_SHORT, { ...TWO_AWAITED, hand: ['A', 'A', 'K'] }, { ...THREE, waiting: 'Q' })
        expectCall(work.pass, [PASSED, TWO_AWAITED, 'Q'], passing(after, TWO, THREE))
      },
    },
    {
      name: 'picking up needs three cards and one that waits',
      points: 2,
      run(work) {
        const after = table({ ...ONE, hand: ['A', 'K', 'Q', 'Q'] }, TWO_AWAITED, THREE_SHORT)
        expectCall(
          work.pickUp,
          [PASSED_TWICE, ONE_AWAITED],
          makeBundle(after, [makeMail(iworld1, { type: 'picked-up', card: 'Q' })]),
        )
        expectCall(work.pickUp, [PASSED, ONE_SHORT], refusal(PASSED, ONE))
        expectCall(work.pickUp, [PASSED, TWO_AWAITED], refusal(PASSED, TWO))
      },
    },
    {
      name: 'everyone hears of a grab, and nobody gets two spoons or one that is not there',
      points: 3,
      run(work) {
        const [oneLeft, noneLeft] = [
          { ...DEALT, holders: [iworld3] },
          { ...DEALT, holders: [iworld3, iworld1] },
        ]
        const mails = DEALT.players.map(({ world }) => makeMail(world, { type: 'spoon-gone', by: iworld1 }))
        expectCall(work.grab, [oneLeft, ONE], makeBundle(noneLeft, mails))
        expectCall(work.grab, [oneLeft, THREE], refusal(oneLeft, THREE))
        expectCall(work.grab, [noneLeft, TWO], refusal(noneLeft, TWO))
      },
    },
  ],
})
