// The picture for the projector. It watches, and sends nothing.
import { mural } from '../protocol'
import { BARE_WALL, drawWall, type Wall } from '../wall'

/** The wall, and how many worlds are there beside this one. */
type Screen = { readonly wall: Wall; readonly others: number }

export default mural.bigBang<Screen>(
  { wall: BARE_WALL, others: 0 },
  {
    toDraw: ({ wall, others }) => drawWall(wall, others === 1 ? '1 painter' : `${others} painters`),
    onReceive: (screen, news) => (news.type === 'wall' ? { wall: news.wall, others: news.worlds - 1 } : screen),
    name: 'Projector',
  },
)
