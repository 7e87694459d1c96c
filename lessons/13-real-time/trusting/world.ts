// A world that moves itself, and reports where it is. Click to swim. Press C to cheat.
import { type IWorld, type Key, makePackage } from 'teachpack'
import { drawPool, placeAt } from '../picture'
import { EMPTY_POOL, type Pool, STROKE, toward } from '../pool'
import { trusting } from './protocol'

/** Who I am, the last pool that came, where I say that I am, and where I am going. */
type Screen = { readonly me: IWorld | null; readonly pool: Pool; readonly x: number; readonly goal: number }

/** Keeps to the speed limit, though nothing makes it. */
function swim(screen: Screen) {
  const x = toward(screen.x, screen.goal, STROKE)
  return x === screen.x ? screen : makePackage({ ...screen, x }, { x })
}

/** Claims to be at the fish. */
function cheat(screen: Screen, key: Key) {
  const x = screen.pool.fish
  return key.toLowerCase() === 'c' ? makePackage({ ...screen, x, goal: x }, { x }) : screen
}

export default trusting.bigBang<Screen>(
  { me: null, pool: EMPTY_POOL, x: 0, goal: 0 },
  {
    toDraw: ({ pool, me }) => drawPool(pool, me),
    onConnect: (screen, me) => ({ ...screen, me }),
    onReceive: (screen, pool) => ({ ...screen, pool }),
    onMouse: (screen, x, _y, kind) => (kind === 'button-down' ? { ...screen, goal: placeAt(x) } : screen),
    onKey: cheat,
    onTick: swim,
    tickRate: 1 / 10,
  },
)
