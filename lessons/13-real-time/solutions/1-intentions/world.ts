import { type IWorld, type Key, makePackage, type Package } from 'teachpack'
import { drawPool } from '../picture'
import { EMPTY_POOL, LENGTH, type Pool } from '../pool'
import { type Intention, race } from '../protocol'

/** Who I am, the last pool that came, and the arrow that steers, if one does. */
type Screen = { readonly me: IWorld | null; readonly pool: Pool; readonly held: Key | null }

/** An arrow that goes down asks to swim to that end of the lane. */
function press(screen: Screen, key: Key): Screen | Package<Screen, Intention> {
  if (key !== 'left' && key !== 'right') return screen
  if (key === screen.held) return screen
  return makePackage({ ...screen, held: key }, { type: 'swim', to: key === 'left' ? 0 : LENGTH })
}

/** Letting go of the arrow that steers asks to stop. */
function release(screen: Screen, key: Key): Screen | Package<Screen, Intention> {
  if (key !== screen.held) return screen
  const mine = screen.pool.swimmers.find((swimmer) => swimmer.world === screen.me)
  return makePackage({ ...screen, held: null }, { type: 'swim', to: mine?.x ?? 0 })
}

export default race.bigBang<Screen>(
  { me: null, pool: EMPTY_POOL, held: null },
  {
    toDraw: ({ pool, me }) => drawPool(pool, me),
    onConnect: (screen, me) => ({ ...screen, me }),
    onReceive: (screen, pool) => ({ ...screen, pool }),
    onKey: press,
    onRelease: release,
  },
)
