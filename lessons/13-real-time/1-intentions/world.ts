import { type IWorld, type Key, makePackage, type Package } from 'teachpack'
import { drawPool } from '../picture'
import { EMPTY_POOL, LENGTH, type Pool } from '../pool'
import { type Intention, race } from '../protocol'

/** Who I am, and the last pool that came. What else must this world remember? */
type Screen = { readonly me: IWorld | null; readonly pool: Pool }

/** An arrow that goes down asks to swim to that end of the lane. */
function press(screen: Screen, key: Key): Screen | Package<Screen, Intention> {
  return screen
}

/** Letting go of the arrow that steers asks to stop. */
function release(screen: Screen, key: Key): Screen | Package<Screen, Intention> {
  return screen
}

export default race.bigBang<Screen>(
  { me: null, pool: EMPTY_POOL },
  {
    toDraw: ({ pool, me }) => drawPool(pool, me),
    onConnect: (screen, me) => ({ ...screen, me }),
    onReceive: (screen, pool) => ({ ...screen, pool }),
    onKey: press,
    onRelease: release,
  },
)
