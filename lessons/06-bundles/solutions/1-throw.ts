import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import type { Call } from './protocol'

/** The worlds in the order in which they get the ball. The first has it. */
export type Queue = readonly IWorld[]

/** Keeps the queue as it is, and tells its first world 'your-turn'. With an empty queue, there is no mail. */
export function throwBall(queue: Queue): Bundle<Queue, Call> {
  const first = queue[0]
  return makeBundle(queue, first === undefined ? [] : [makeMail(first, 'your-turn')])
}

/** Keeps the queue as it is, tells `world` 'full', and drops it. */
export function turnAway(queue: Queue, world: IWorld): Bundle<Queue, Call> {
  return makeBundle(queue, [makeMail(world, 'full')], [world])
}
