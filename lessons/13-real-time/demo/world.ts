// A world that sends intentions, and draws just what it was last told. Click to swim. The space bar asks to dash.
import { type IWorld, makePackage } from 'teachpack'
import { drawPool, placeAt } from '../picture'
import { EMPTY_POOL, type Pool } from '../pool'
import { race } from '../protocol'

/** Who I am, once I have joined, and the last pool that came. */
type Screen = { readonly me: IWorld | null; readonly pool: Pool }

export default race.bigBang<Screen>(
  { me: null, pool: EMPTY_POOL },
  {
    toDraw: ({ pool, me }) => drawPool(pool, me),
    onConnect: (screen, me) => ({ ...screen, me }),
    onReceive: (screen, pool) => ({ ...screen, pool }),
    onMouse: (screen, x, _y, kind) =>
      kind === 'button-down' ? makePackage(screen, { type: 'swim', to: placeAt(x) }) : screen,
    onKey: (screen, key) => (key === ' ' ? makePackage(screen, { type: 'dash' }) : screen),
  },
)
