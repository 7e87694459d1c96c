import { makePackage, type MouseKind, type Package } from 'teachpack'
import { mural } from '../protocol'
import { BARE_WALL, CELL, type Dot, drawEasel, ROWS, type Wall } from '../wall'

/** A 'button-down' on the wall sends a gold dot for the cell under the mouse. Nothing else sends anything. */
function dab(wall: Wall, x: number, y: number, kind: MouseKind): Wall | Package<Wall, Dot> {
  const dot: Dot = { column: Math.floor(x / CELL), row: Math.floor(y / CELL), color: 'gold' }
  return kind === 'button-down' && dot.row < ROWS ? makePackage(wall, dot) : wall
}

export default mural.bigBang<Wall>(BARE_WALL, {
  toDraw: (wall) => drawEasel(wall, 'gold'),
  onMouse: dab,
  onReceive: (wall, news) => (news.type === 'wall' ? news.wall : wall),
})
