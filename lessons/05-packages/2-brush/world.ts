import { makePackage } from 'teachpack'
import { mural, type News } from '../protocol'
import { BARE_WALL, CELL, type Color, COLORS, drawEasel, ROWS, type Wall } from '../wall'

/** What must this world remember? Put your own data definition here. */
type Painter = null

export default mural.bigBang<Painter>(null, {
  toDraw: () => drawEasel(BARE_WALL, 'tomato'),
})
