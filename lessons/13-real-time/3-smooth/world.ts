import { type IWorld, makePackage, type MouseKind, type Package } from 'teachpack'
import type { Image } from 'teachpack/image'
import { drawPool, placeAt } from '../picture'
import { EMPTY_POOL, type Pool, STROKE, type Swimmer, toward } from '../pool'
import { type Intention, race } from '../protocol'

export type Screen = {
  readonly me: IWorld | null
  /** The last pool that came: the truth, as it was a moment ago. */
  readonly pool: Pool
  /** The place at which each swimmer is drawn, by its world. One that has just come has none yet. */
  readonly shown: Readonly<Record<string, number>>
  /** Where I last asked to go, or null before my first click. */
  readonly goal: number | null
}

/** My swimmer is never drawn further than this from the truth. */
const LEASH = 120

/** Where to draw a swimmer of `screen.pool` in the next frame. There are three frames to each tick of the universe. */
export function nextPlace(screen: Screen, swimmer: Swimmer): number {
  return swimmer.x
}

function glide(screen: Screen): Screen {
  const places = screen.pool.swimmers.map((swimmer) => [swimmer.world, nextPlace(screen, swimmer)] as const)
  return { ...screen, shown: Object.fromEntries(places) }
}

function click(screen: Screen, x: number, _y: number, kind: MouseKind): Screen | Package<Screen, Intention> {
  if (kind !== 'button-down') return screen
  return makePackage(screen, { type: 'swim', to: placeAt(x) })
}

function draw({ pool, shown, me }: Screen): Image {
  const swimmers = pool.swimmers.map((swimmer) => ({ ...swimmer, x: shown[swimmer.world] ?? swimmer.x }))
  return drawPool({ ...pool, swimmers }, me)
}

export default race.bigBang<Screen>(
  { me: null, pool: EMPTY_POOL, shown: {}, goal: null },
  {
    toDraw: draw,
    onConnect: (screen, me) => ({ ...screen, me }),
    onReceive: (screen, pool) => ({ ...screen, pool }),
    onMouse: click,
    onTick: glide,
    tickRate: 1 / 30,
  },
)
