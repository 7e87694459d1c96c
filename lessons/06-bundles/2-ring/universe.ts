import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { ball, type Call } from '../protocol'

/** The worlds in the order in which they get the ball. The first has it. */
type Queue = readonly IWorld[]

/** Puts a newcomer at the back. Someone who is alone gets the ball. */
function join(queue: Queue, world: IWorld): Bundle<Queue, Call> {
  return makeBundle(queue)
}

/** When the world with the ball is done, it goes to the back, and the next one gets the ball. */
function passOn(queue: Queue, world: IWorld): Bundle<Queue, Call> {
  return makeBundle(queue)
}

export default ball.universe<Queue>([], { onNew: join, onMsg: passOn })
