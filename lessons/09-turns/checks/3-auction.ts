import { type Cue, exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../3-auction/universe'
import bidder from '../3-auction/world'

type Name = 'Ada' | 'Bob'

const bids = (at: number, world: Name, amount: number): Cue<Name> => ({ at, world, send: amount })
const price = (amount: number, leader: Name | null) => ({ type: 'price', price: amount, leader })
const sold = (amount: number, leader: Name) => ({ type: 'sold', price: amount, leader })
const OPEN = price(0, null)
const REFUSED = { type: 'refused' }

/** Runs an auction for some seconds, and expects Ada and Bob to be sent just this. */
function expectMail(
  work: typeof Work,
  seconds: number,
  script: readonly Cue<Name>[],
  toAda: readonly unknown[],
  toBob = toAda,
): void {
  expectSame('the tickRate', work.default.clauses.tickRate, 1)
  const run = simulate(work.default, { Ada: bidder, Bob: bidder }, { script, ticks: seconds, delay: 0.01 })
  expectSame(`what Ada was sent in ${seconds} seconds`, run.sentTo('Ada'), toAda, run)
  expectSame(`what Bob was sent in ${seconds} seconds`, run.sentTo('Bob'), toBob, run)
}

export default exercise<typeof Work>({
  title: 'Going, going, gone',
  file: '3-auction/universe.ts',
  checks: [
    {
      name: 'of two equal bids, the first to arrive stands',
      points: 2,
      run(work) {
        const mail = [OPEN, price(5, 'Bob')]
        expectMail(work, 2, [bids(1.1, 'Bob', 5), bids(1.2, 'Ada', 5)], [...mail, REFUSED], mail)
      },
    },
    {
      name: 'the clock waits for the first bid, and then sells once, after four ticks',
      points: 3,
      run(work) {
        const mail = [OPEN, price(2, 'Ada')]
        expectMail(work, 9.5, [bids(6.1, 'Ada', 2)], mail)
        expectMail(work, 10.5, [bids(6.1, 'Ada', 2)], [...mail, sold(2, 'Ada')])
        expectMail(work, 16, [bids(6.1, 'Ada', 2)], [...mail, sold(2, 'Ada')])
      },
    },
    {
      name: 'a higher bid winds the clock up, and a refused one does not',
      points: 3,
      run(work) {
        const script = [bids(1.1, 'Ada', 1), bids(4.5, 'Bob', 3), bids(7.5, 'Ada', 2), bids(8.7, 'Ada', 9)]
        const mail = [OPEN, price(1, 'Ada'), price(3, 'Bob')]
        expectMail(work, 10, script, [...mail, REFUSED, sold(3, 'Bob'), REFUSED], [...mail, sold(3, 'Bob')])
      },
    },
    {
      name: 'a latecomer can bid, and their bid stands when they leave',
      points: 2,
      run(work) {
        const script: readonly Cue<Name>[] = [
          bids(1.1, 'Ada', 1),
          { at: 2.1, world: 'Bob', join: true },
          bids(3.1, 'Bob', 4),
          { at: 4.1, world: 'Bob', leave: true },
        ]
        const prices = [price(1, 'Ada'), price(4, 'Bob')]
        expectMail(work, 9, script, [OPEN, ...prices, sold(4, 'Bob')], prices)
      },
    },
  ],
})
