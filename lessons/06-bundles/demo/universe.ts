// Run this with three players. Every world gets a ball of its own.
import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { ball, type Call } from '../protocol'

/** How many times a ball has been thrown. */
type Throws = number

/** Throws a ball to `world`, and counts it. */
function throwTo(throws: Throws, world: IWorld): Bundle<Throws, Call> {
  return makeBundle(throws + 1, [makeMail(world, 'your-turn')])
}

export default ball.universe<Throws>(0, { onNew: throwTo, onMsg: throwTo })
