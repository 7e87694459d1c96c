import { sequenceDiagram, simulate } from 'teachpack/testing'
import striper from './3-stripe/world'
import demo from './demo/world'
import bot from './mural/bot'
import universe from './mural/universe'
import projector from './mural/world'

const bots = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`Bot ${at}`, bot]))
const crowd = simulate(universe, { Projector: projector, ...bots }, { ticks: 100 })
const splash = simulate(universe, { Ada: demo, Bob: demo }, { script: [{ at: 4, world: 'Ada', key: ' ' }], ticks: 7 })
const clicks = [0, 1, 2, 3].map((n) => ({ at: 2, world: 'Ada' as const, click: [60 + 140 * n, 80 + 70 * n] as const }))

export default {
  mural: crowd.picture('Projector'),
  splash: sequenceDiagram(
    splash.trace.map((step) => ({ ...step, state: null, text: undefined })),
    { format: 'svg', last: 5 },
  ),
  stripes: simulate(universe, { Ada: striper }, { script: clicks, ticks: 70 }).picture('Ada'),
}
