import { makePackage, type MouseKind } from 'teachpack'
import { mural } from '../protocol'
import { BARE_WALL, CELL, COLUMNS, type Dot, drawEasel, ROWS, type Wall } from '../wall'

/** The wall as the universe last told it, and the dots that are still to be sent, the next one first. */
type Striper = { readonly wall: Wall; readonly unsent: readonly Dot[] }

/** The dots of a stripe that starts at a cell. */
function stripe(column: number, row: number): readonly Dot[] {
  const dots = Array.from({ length: 12 }, (_, step): Dot => ({ column: column + step, row, color: 'orchid' }))
  return dots.filter((dot) => dot.column < COLUMNS && dot.row < ROWS)
}

/** A press puts a stripe at the end of the queue. */
function plan(striper: Striper, x: number, y: number, kind: MouseKind): Striper {
  if (kind !== 'button-down') return striper
  return { ...striper, unsent: [...striper.unsent, ...stripe(Math.floor(x / CELL), Math.floor(y / CELL))] }
}

/** Sends the next dot, if there is one. */
function sendNext(striper: Striper) {
  const [next, ...rest] = striper.unsent
  return next === undefined ? striper : makePackage({ ...striper, unsent: rest }, next)
}

export default mural.bigBang<Striper>(
  { wall: BARE_WALL, unsent: [] },
  {
    toDraw: (striper) => drawEasel(striper.wall, 'orchid'),
    onReceive: (striper, news) => (news.type === 'wall' ? { ...striper, wall: news.wall } : striper),
    onMouse: plan,
    onTick: sendNext,
    tickRate: 0.1,
  },
)
