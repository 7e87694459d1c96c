import { makePackage, type MouseKind } from 'teachpack'
import { mural, type News } from '../protocol'
import { BARE_WALL, CELL, type Color, COLORS, drawEasel, ROWS, type Wall } from '../wall'

/** The wall as the universe last told it, and the colour on the brush. */
type Painter = { readonly wall: Wall; readonly color: Color }

/** The keys 1 to 8 choose a colour. */
function choose(painter: Painter, key: string): Painter {
  return { ...painter, color: COLORS[Number(key) - 1] ?? painter.color }
}

/** Sends a dot of the brush's colour for a press on the wall. */
function dab(painter: Painter, x: number, y: number, kind: MouseKind) {
  const dot = { column: Math.floor(x / CELL), row: Math.floor(y / CELL), color: painter.color }
  return kind === 'button-down' && dot.row < ROWS ? makePackage(painter, dot) : painter
}

/** Keeps the newest wall. */
function hear(painter: Painter, news: News): Painter {
  return news.type === 'wall' ? { ...painter, wall: news.wall } : painter
}

export default mural.bigBang<Painter>(
  { wall: BARE_WALL, color: 'tomato' },
  { toDraw: ({ wall, color }) => drawEasel(wall, color), onKey: choose, onMouse: dab, onReceive: hear },
)
