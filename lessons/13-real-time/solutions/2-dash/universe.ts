// The demo's universe, with a dash that no world can abuse.
import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { EMPTY_POOL, feed, join, leave, type Pool, STROKE, type Swimmer, toward } from '../pool'
import { type Intention, race } from '../protocol'

/** The ticks from one dash until the next is allowed, and how many of them are fast. */
const REST = 20
const DASH = 3

/** Notes what a swimmer wants. Nobody moves here. */
function want(swimmer: Swimmer, intention: Intention): Swimmer {
  if (intention.type === 'swim') return { ...swimmer, goal: intention.to }
  return swimmer.rest === 0 ? { ...swimmer, rest: REST } : swimmer
}

/** A swimmer one tick later. */
function swim(swimmer: Swimmer): Swimmer {
  const step = swimmer.rest > REST - DASH ? 3 * STROKE : STROKE
  return { ...swimmer, x: toward(swimmer.x, swimmer.goal, step), rest: Math.max(0, swimmer.rest - 1) }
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
