import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { ball, type Call } from '../protocol'

/** At most four worlds, in the order in which they get the ball. The first has it. */
type Queue = readonly IWorld[]

/** Gives the ball to the first world, if there is one. */
function throwBall(queue: Queue): Bundle<Queue, Call> {
  const mails = queue.slice(0, 1).map((first) => makeMail(first, 'your-turn'))
  return makeBundle(queue, mails)
}

/** Puts a newcomer at the back, if there is room. */
function join(queue: Queue, world: IWorld): Bundle<Queue, Call> {
  if (queue.length >= 4) return makeBundle(queue, [makeMail(world, 'full')], [world])
  return queue.length === 0 ? throwBall([world]) : makeBundle([...queue, world])
}

/** Sends the ball on, if `world` has it. */
function passOn(queue: Queue, world: IWorld): Bundle<Queue, Call> {
  return world === queue[0] ? throwBall([...queue.slice(1), world]) : makeBundle(queue)
}

/** Closes the gap. A world that leaves with the ball will never say 'done', so the next one gets it now. */
function leave(queue: Queue, world: IWorld): Bundle<Queue, Call> {
  const staying = queue.filter((each) => each !== world)
  return world === queue[0] ? throwBall(staying) : makeBundle(staying)
}

export default ball.universe<Queue>([], { onNew: join, onMsg: passOn, onDisconnect: leave })
