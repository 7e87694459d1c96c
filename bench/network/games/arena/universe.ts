// An arena, as a student would write it: on every tick, every world is mailed the whole state.
import * as t from 'io-ts'
import { type IWorld, makeBundle, makeMail, protocol } from 'teachpack'
import { moved, newPlayer, type Player, TICKS_A_SECOND } from '../arena-rules.mjs'

/** The load asks for so many ticks, in each of which this share of the players moves. */
const Order = t.type({ ticks: t.number, share: t.number, isWhole: t.boolean })
const Players = t.readonlyArray(t.type({ id: t.string, x: t.number, y: t.number, score: t.number }))
const arena = protocol({ toUniverse: Order, toWorld: t.type({ t: t.number, ps: Players }) })

type State = { t: number; ps: readonly Player[]; order: t.TypeOf<typeof Order> }

export default arena.universe<State>(
  { t: 0, ps: [], order: { ticks: 0, share: 0, isWhole: true } },
  {
    onNew: (state, world) => ({ ...state, ps: [...state.ps, newPlayer(world)] }),
    onMsg: (state, _world, order) => ({ ...state, order }),
    tickRate: 1 / TICKS_A_SECOND,
    tickWhen: ({ order }) => order.ticks > 0,
    onTick({ t, ps: before, order }) {
      const ps = before.map((player) => (Math.random() < order.share ? moved(player, order.isWhole) : player))
      return makeBundle(
        { t: t + 1, ps, order: { ...order, ticks: order.ticks - 1 } },
        ps.map(({ id }) => makeMail(id as IWorld, { t, ps })),
      )
    },
  },
)
