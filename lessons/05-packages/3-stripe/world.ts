import { makePackage } from 'teachpack'
import { mural } from '../protocol'
import { BARE_WALL, CELL, COLUMNS, type Dot, drawEasel, ROWS, type Wall } from '../wall'

/** The wall as the universe last told it. What else must this world remember between two ticks? */
type Striper = { readonly wall: Wall }

export default mural.bigBang<Striper>(
  { wall: BARE_WALL },
  {
    toDraw: (striper) => drawEasel(striper.wall, 'orchid'),
    onReceive: (striper, news) => (news.type === 'wall' ? { ...striper, wall: news.wall } : striper),
  },
)
