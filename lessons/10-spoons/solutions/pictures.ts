import { beside, rectangle } from 'teachpack/image'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import scramble from './3-race/universe'
import grabber from './3-race/world'
import game from './4-secrets/universe'
import player from './player'

const pass = [{ at: 3, world: 'Ada', key: 'q' }] as const
const run = simulate(game, { Ada: player, Bob: player, Cy: player }, { script: pass, delay: 0.1 })

const grabs = [
  { at: 3, world: 'Ada', key: ' ' },
  { at: 7, world: 'Bob', key: ' ' },
  { at: 7.5, world: 'Ada', key: ' ' },
] as const
const crossing = simulate(scramble, { Ada: grabber, Bob: grabber }, { script: grabs, delay: 1 })

export default {
  table: beside(run.picture('Ada'), rectangle(12, 1, 'solid', 'transparent'), run.picture('Bob')),
  crossing: sequenceDiagram(crossing.trace, { format: 'svg', last: 6 }),
}
