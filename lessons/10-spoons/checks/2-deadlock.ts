import { iworld1 } from 'teachpack'
import { exercise, expectSame, explore } from 'teachpack/testing'
import search from '../2-deadlock/explore'
import type * as Work from '../2-deadlock/universe'
import player from '../player'
import type { Card, Move } from '../protocol'
import { round } from '../round'

const PAIRS: readonly Card[] = ['A', 'A', 'K', 'K']

/** Expects the student's rules to allow a move with this hand, or to forbid it. */
function expectRuling(work: typeof Work, hand: readonly Card[], move: Move, ruling: 'allowed' | 'forbidden'): void {
  const isForbidden = work.HOUSE_RULES.some((forbids) => forbids({ world: iworld1, hand, waiting: null }, move))
  expectSame(`${JSON.stringify(move)} with the hand ${hand.join('')}`, isForbidden ? 'forbidden' : 'allowed', ruling)
}

export default exercise<typeof Work>({
  title: 'Find the deadlock',
  file: '2-deadlock/universe.ts',
  seconds: 20,
  checks: [
    {
      name: 'the first move can be made, and the harmless rules are kept',
      points: 4,
      run(work) {
        expectRuling(work, PAIRS, { type: 'pass', card: 'K' }, 'allowed')
        expectRuling(work, PAIRS, { type: 'grab' }, 'forbidden')
        expectRuling(work, ['A', 'A', 'A', 'K'], { type: 'pass', card: 'A' }, 'forbidden')
      },
    },
    {
      name: 'the round can always end, with no bluffing',
      points: 6,
      run(work) {
        expectRuling(work, PAIRS, { type: 'grab' }, 'forbidden')
        // Each collects one rank, which keeps the search small.
        const keys = { Ada: ['k', 'd', ' '], Bob: ['a', 'd', ' '] }
        const report = explore(
          round([PAIRS, PAIRS], work.HOUSE_RULES),
          { Ada: player, Bob: player },
          { ...search, keys },
        )
        expectSame("the explorer's verdict", report.verdict, 'safe', report)
      },
    },
  ],
})
