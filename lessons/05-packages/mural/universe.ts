// The instructor's universe. It sends mail only to greet a world and on its own beat, never in answer to a dot,
// so that no mistake in a world can make it send more than one wall a beat to each.
import { type Bundle, type IWorld, type Mail, makeBundle, makeMail } from 'teachpack'
import { mural, type News } from '../protocol'
import { BARE_WALL, type Dot, paint, type Wall } from '../wall'

/** Seconds between beats, and how many dots are taken from one world in that time: 20 a second, and one to spare. */
export const BEAT = 0.25
const RATION = 6

/** A world, and how many dots it has sent since the last beat. The count stops at one too many. */
type Painter = { readonly world: IWorld; readonly dots: number }

/** `isNews` says that something has happened since the last beat. */
type Studio = { readonly wall: Wall; readonly painters: readonly Painter[]; readonly isNews: boolean }

const newsOf = ({ wall, painters }: Studio): News => ({ type: 'wall', wall, worlds: painters.length })

/** Shows a newcomer the wall. The others hear of them on the next beat. */
function welcome(studio: Studio, world: IWorld): Bundle<Studio, News> {
  const next = { ...studio, painters: [...studio.painters, { world, dots: 0 }], isNews: true }
  return makeBundle(next, [makeMail(world, newsOf(next))])
}

/** Paints a dot, unless its world has used up its ration. */
function takeDot(studio: Studio, world: IWorld, dot: Dot): Studio {
  const painter = studio.painters.find((each) => each.world === world)
  if (painter === undefined || painter.dots > RATION) return studio
  return {
    wall: painter.dots < RATION ? paint(studio.wall, dot) : studio.wall,
    painters: studio.painters.map((each) => (each === painter ? { world, dots: painter.dots + 1 } : each)),
    isNews: true,
  }
}

/** Sends everyone the wall, warns those who sent too much, and gives out new rations. */
function beat(studio: Studio): Bundle<Studio, News> {
  const news = newsOf(studio)
  const walls = studio.painters.map(({ world }) => makeMail(world, news))
  const hasty = studio.painters.filter(({ dots }) => dots > RATION)
  const warnings = hasty.map(({ world }): Mail<News> => makeMail(world, { type: 'too-fast' }))
  const painters = studio.painters.map(({ world }) => ({ world, dots: 0 }))
  return makeBundle({ ...studio, painters, isNews: false }, [...walls, ...warnings])
}

function forget(studio: Studio, world: IWorld): Studio {
  return { ...studio, painters: studio.painters.filter((each) => each.world !== world), isNews: true }
}

export default mural.universe<Studio>(
  { wall: BARE_WALL, painters: [], isNews: false },
  {
    onNew: welcome,
    onMsg: takeDot,
    onDisconnect: forget,
    onTick: beat,
    tickRate: BEAT,
    tickWhen: (studio) => studio.isNews,
    toText: ({ wall }) => `${wall.replaceAll('.', '').length} of the cells painted`,
  },
)
