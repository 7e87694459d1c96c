// A universe that owns the truth. A message changes a goal, and only a tick changes a place.
import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { EMPTY_POOL, feed, join, leave, type Pool, STROKE, type Swimmer, toward } from '../pool'
import { type Intention, race } from '../protocol'

/** Notes what a swimmer wants. Nobody moves here. */
function want(swimmer: Swimmer, intention: Intention): Swimmer {
  return intention.type === 'swim' ? { ...swimmer, goal: intention.to } : swimmer
}

/** A swimmer one tick later. */
function swim(swimmer: Swimmer): Swimmer {
  return { ...swimmer, x: toward(swimmer.x, swimmer.goal, STROKE) }
}

function hear(pool: Pool, world: IWorld, intention: Intention): Pool {
  return { ...pool, swimmers: pool.swimmers.map((each) => (each.world === world ? want(each, intention) : each)) }
}

/** Moves everybody, and tells everybody. */
function tick(before: Pool): Bundle<Pool, Pool> {
  const pool = feed({ ...before, swimmers: before.swimmers.map(swim) })
  const mails = pool.swimmers.map(({ world }) => makeMail(world, pool))
  return makeBundle(pool, mails)
}

export default race.universe<Pool>(EMPTY_POOL, {
  onNew: join,
  onMsg: hear,
  onDisconnect: leave,
  onTick: tick,
  tickRate: 1 / 10,
})
