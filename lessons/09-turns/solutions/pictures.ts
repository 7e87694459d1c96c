import { beside, rectangle } from 'teachpack/image'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import timed from './2-clock/universe'
import sale from './3-auction/universe'
import bidder from './3-auction/world'
import counter from './counter'

const moves = ['3', '3', '2', '3'].map(
  (key, at) => ({ at: at + 0.5, world: at % 2 === 0 ? 'Ada' : 'Bob', key }) as const,
)
const game = simulate(timed, { Ada: counter, Bob: counter }, { script: moves, ticks: 5.5, delay: 0.01 })
const bids = [
  { at: 1.2, world: 'Ada', key: ' ' },
  { at: 1.25, world: 'Bob', key: ' ' },
] as const
const race = simulate(sale, { Ada: bidder, Bob: bidder }, { script: bids, ticks: 5.5, delay: 0.1 })

export default {
  counting: beside(game.picture('Ada'), rectangle(12, 1, 'solid', 'transparent'), game.picture('Bob')),
  bids: sequenceDiagram(
    race.trace.map((step) => ({ ...step, state: null })),
    { format: 'svg', last: 11 },
  ),
}
