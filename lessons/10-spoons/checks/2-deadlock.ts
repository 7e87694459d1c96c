import { type Bundle, iworld1, makePackage } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { exercise, expectSame, explore } from 'teachpack/testing'
import search from '../2-deadlock/explore'
import type * as Work from '../2-deadlock/universe'
import { MOVES } from '../player'
import { type Card, type Move, spoons } from '../protocol'
import { round } from '../round'
import type { Table } from '../table'

const PAIRS: readonly Card[] = ['A', 'A', 'K', 'K']

/** The lesson's player, without its memory of what it has been shown. */
const MOVER = spoons.bigBang<null>(null, {
  toDraw: () => emptyImage,
  onKey(_, key) {
    const move = MOVES[key]
    return move === undefined ? null : makePackage(null, move)
  },
})

/** The same round with no views sent. No rule can depend on them, and they multiply the states to search. */
function withoutMail({ clauses }: ReturnType<typeof round>) {
  const tableIn = (answer: Table | Bundle<Table, unknown>): Table => ('players' in answer ? answer : answer.state)
  return spoons.universe<Table>(
    { players: [], holders: [] },
    {
      ...clauses,
      onNew: (table, world) => tableIn(clauses.onNew?.(table, world) ?? table),
      onMsg: (table, world, move) => tableIn(clauses.onMsg?.(table, world, move) ?? table),
    },
  )
}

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
        const report = explore(withoutMail(round([PAIRS, PAIRS], work.HOUSE_RULES)), { Ada: MOVER, Bob: MOVER }, search)
        expectSame("the explorer's verdict", report.verdict, 'safe', report)
      },
    },
  ],
})
