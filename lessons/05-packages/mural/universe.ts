// The instructor's universe. It sends mail only to greet a world and on its own beat, never in answer to a dot,
// so that no mistake in a world can make it send more than one wall a beat to each.
import { type Bundle, type IWorld, type Mail, makeBundle, makeMail } from 'teachpack'
import { mural, type News } from '../protocol'
import { BARE_WALL, type Dot, paint, type Wall } from '../wall'

/** Seconds between beats, and how many dots are taken from one world in that time: 20 a second, and one to spare. */
export const BEAT = 0.25
const RATION = 6

type Studio = {
  readonly wall: Wall
  readonly worlds: readonly IWorld[]
  /**
   * A digit for each of the worlds: how many dots it has sent since the last beat, stopping at one too many.
   * A crowd changes this thousands of times a second, and a string is far cheaper to copy and freeze than an array.
   */
  readonly tally: string
  /** Whether anything has happened since the last beat. */
  readonly isNews: boolean
}

const newsOf = ({ wall, worlds }: Studio): News => ({ type: 'wall', wall, worlds: worlds.length })

const replaceAt = (tally: string, at: number, digit: string): string => tally.slice(0, at) + digit + tally.slice(at + 1)

/** Shows a newcomer the wall. The others hear of them on the next beat. */
function welcome(studio: Studio, world: IWorld): Bundle<Studio, News> {
  const next = { ...studio, worlds: [...studio.worlds, world], tally: `${studio.tally}0`, isNews: true }
  return makeBundle(next, [makeMail(world, newsOf(next))])
}

/** Paints a dot, unless its world has used up its ration. */
function takeDot(studio: Studio, world: IWorld, dot: Dot): Studio {
  const at = studio.worlds.indexOf(world)
  const sent = Number(studio.tally[at])
  if (sent > RATION) return studio
  const wall = sent < RATION ? paint(studio.wall, dot) : studio.wall
  return { ...studio, wall, tally: replaceAt(studio.tally, at, `${sent + 1}`), isNews: true }
}

/** Sends everyone the wall, warns those who sent too much, and gives out new rations. */
function beat(studio: Studio): Bundle<Studio, News> {
  const news = newsOf(studio)
  const walls = studio.worlds.map((world) => makeMail(world, news))
  const hasty = studio.worlds.filter((_, at) => Number(studio.tally[at]) > RATION)
  const warnings = hasty.map((world): Mail<News> => makeMail(world, { type: 'too-fast' }))
  return makeBundle({ ...studio, tally: '0'.repeat(studio.worlds.length), isNews: false }, [...walls, ...warnings])
}

function forget(studio: Studio, world: IWorld): Studio {
  const tally = replaceAt(studio.tally, studio.worlds.indexOf(world), '')
  return { ...studio, worlds: studio.worlds.filter((each) => each !== world), tally, isNews: true }
}

export default mural.universe<Studio>(
  { wall: BARE_WALL, worlds: [], tally: '', isNews: false },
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
