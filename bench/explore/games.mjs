// Programs for the explorer's benchmark, with a full pack of cards in their states and a protocol on their messages.
import * as t from 'io-ts'
import { makeBundle, makeMail, makePackage, protocol, shuffle } from 'teachpack'
import { emptyScene } from 'teachpack/image'

const PACK = '23456789TJQKA'.split('').flatMap((rank) => 'CDHS'.split('').map((suit) => rank + suit))
const NAMES = ['Ada', 'Bob', 'Cy', 'Di']

const passing = protocol({
  toUniverse: t.string,
  toWorld: t.union([t.type({ deal: t.array(t.string) }), t.type({ take: t.string })]),
})

/** Everybody may pass their top card to the left at any moment, as in Spoons. The universe tracks every hand. */
const table = passing.universe((seed) => ({ stock: shuffle(seed, PACK)[0], seats: [] }), {
  onNew({ stock, seats }, world) {
    const all = [...seats, { world, hand: stock.slice(0, 13) }]
    const deals = all.length < NAMES.length ? [] : all.map((seat) => makeMail(seat.world, { deal: seat.hand }))
    return makeBundle({ stock: stock.slice(13), seats: all }, deals)
  },
  onMsg({ stock, seats }, world, card) {
    const left = seats[(seats.findIndex((seat) => seat.world === world) + 1) % seats.length]
    const pass = (seat) => {
      if (seat.world === world) return { world, hand: seat.hand.filter((each) => each !== card) }
      return seat === left ? { world: seat.world, hand: [...seat.hand, card] } : seat
    }
    return makeBundle({ stock, seats: seats.map(pass) }, [makeMail(left.world, { take: card })])
  },
})

const player = passing.bigBang(() => ({ hand: [], passed: null }), {
  toDraw: () => emptyScene(1, 1),
  onKey: (me) => (me.hand.length === 0 ? me : makePackage({ hand: me.hand.slice(1), passed: me.hand[0] }, me.hand[0])),
  onReceive: (me, news) => ({ ...me, hand: 'deal' in news ? news.deal : [...me.hand, news.take] }),
})

/** One player who cuts a pack in three ways. Nearly every step is new, so remembering steps is no help. */
const cutter = passing.bigBang(() => ({ hand: PACK.slice(0, 26), pile: PACK.slice(26) }), {
  toDraw: () => emptyScene(1, 1),
  onKey: ({ hand, pile }, key) => ({
    hand: pile.toSpliced(Number(key), 1, hand[0]),
    pile: [...hand.slice(1), pile[key]],
  }),
})

export const CASES = {
  passing: {
    about: 'four players passing 52 cards',
    hasTargets: true,
    make: () => ({
      universe: table,
      worlds: Object.fromEntries(NAMES.map((name) => [name, player])),
      options: {
        keys: [' '],
        always: ({ universe }) =>
          universe.seats.reduce((sum, { hand }) => sum + hand.length, universe.stock.length) === 52,
        finished: ({ worlds }) => worlds.Ada.hand.length > 0,
      },
    }),
  },
  cutting: {
    about: 'worst case: no step is taken twice',
    make: () => ({
      universe: null,
      worlds: { Ada: cutter },
      options: {
        keys: ['1', '4', '9'],
        always: ({ worlds }) => worlds.Ada.hand.length === 26,
        finished: ({ worlds }) => worlds.Ada.hand[0] < worlds.Ada.pile[0],
      },
    }),
  },
}
