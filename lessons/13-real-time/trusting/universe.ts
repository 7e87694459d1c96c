// A universe that believes whatever it is told. Do not copy it.
import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { EMPTY_POOL, feed, join, leave, type Pool } from '../pool'
import { trusting } from './protocol'

function believe(pool: Pool, world: IWorld, { x }: { readonly x: number }): Pool {
  return { ...pool, swimmers: pool.swimmers.map((each) => (each.world === world ? { ...each, x } : each)) }
}

function tick(before: Pool): Bundle<Pool, Pool> {
  const pool = feed(before)
  const mails = pool.swimmers.map(({ world }) => makeMail(world, pool))
  return makeBundle(pool, mails)
}

export default trusting.universe<Pool>(EMPTY_POOL, {
  onNew: join,
  onMsg: believe,
  onDisconnect: leave,
  onTick: tick,
  tickRate: 1 / 10,
})
