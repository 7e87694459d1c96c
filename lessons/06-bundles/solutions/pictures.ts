import { beside, rectangle } from 'teachpack/image'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import ring from './2-ring/universe'
import player from './player'

const three = simulate(ring, { Ada: player, Bob: player, Cy: player }, { ticks: 54, delay: 0.1 })
const two = simulate(ring, { Ada: player, Bob: player }, { ticks: 42, delay: 0.1 })
const script = [{ at: 50, world: 'Ada', leave: true }] as const
const lost = simulate(ring, { Ada: player, Bob: player }, { script, ticks: 84, delay: 0.1 })
const GAP = rectangle(12, 1, 'solid', 'transparent')

export default {
  courts: beside(three.picture('Ada'), GAP, three.picture('Bob'), GAP, three.picture('Cy')),
  passing: sequenceDiagram(
    two.trace.filter((step) => step.event.type !== 'tick' || step.sent.length > 0),
    { format: 'svg' },
  ),
  lost: sequenceDiagram(
    lost.trace.filter((step) => step.event.type !== 'tick' || step.sent.length > 0),
    { format: 'svg', last: 4 },
  ),
}
