// Four in a row, as one player sees it. Click a column or press its number. universe.ts decides what happens.
import { type Key, makePackage, type MouseKind, type Package } from 'teachpack'
import { above, beside, circle, emptyImage, type Image, overlay, rectangle, square, star, text } from 'teachpack/image'
import { fourInARow, type Request, type View } from './protocol'
import { COLUMNS, discAt, EMPTY, isOver, ROWS, upTo, winner, winningLine } from './rules'

const CELL = 48
const WIDTH = COLUMNS * CELL
const HEADING = 52
const BACKGROUND = 'midnightblue'
const PAINT = { red: 'tomato', gold: 'gold' }

export const START: View = { board: EMPTY, turn: null, you: null, news: '' }

/** How the game stands for this player. */
export function status(view: View): string {
  const won = winner(view.board)
  if (view.turn === null) return 'Waiting for a friend'
  if (won !== null) return won === view.you ? 'You win!' : `Won by ${won}`
  if (isOver(view.board)) return 'A draw'
  if (view.you === null) return 'You are watching'
  return view.turn === view.you ? 'Your turn' : 'Their turn'
}

function drawBoard({ board }: View): Image {
  const line = winningLine(board, 'red') ?? winningLine(board, 'gold') ?? []
  const drawCell = (column: number, row: number): Image => {
    const disc = discAt(board, { column, row })
    const wins = line.some((spot) => spot.column === column && spot.row === row)
    const hole = circle(CELL * 0.4, 'solid', disc === undefined ? BACKGROUND : PAINT[disc])
    return overlay(wins ? star(CELL * 0.35, 'solid', 'white') : emptyImage, hole, square(CELL, 'solid', 'royalblue'))
  }
  const drawColumn = (column: number): Image =>
    above(
      ...upTo(ROWS).map((down) => drawCell(column, ROWS - 1 - down)),
      strip(text(`${column + 1}`, 14, 'white'), CELL, 24),
    )
  return beside(...upTo(COLUMNS).map(drawColumn))
}

function strip(label: Image, width: number, height: number): Image {
  return overlay(label, rectangle(width, height, 'solid', BACKGROUND))
}

/** The picture of a view. The words at the top are in this player's colour. */
export function draw(view: View): Image {
  const heading = text(status(view), 26, view.you === null ? 'white' : PAINT[view.you])
  const footing = isOver(view.board) && view.you !== null ? 'Click here or press space to play again' : view.news
  return above(strip(heading, WIDTH, HEADING), drawBoard(view), strip(text(footing, 15, 'lightskyblue'), WIDTH, 40))
}

/** A number asks for that column, and the space bar for another game. */
export function press(view: View, key: Key): View | Package<View, Request> {
  if (key === ' ') return makePackage(view, 'again')
  return /^[1-9]$/.test(key) ? makePackage(view, Number(key) - 1) : view
}

export function click(view: View, x: number, y: number, kind: MouseKind): View | Package<View, Request> {
  if (kind !== 'button-down') return view
  const isUnderBoard = y > HEADING + ROWS * CELL
  return makePackage(view, isOver(view.board) && isUnderBoard ? 'again' : Math.floor(x / CELL))
}

export default fourInARow.bigBang<View>(START, {
  toDraw: draw,
  toSay: (_before, view) => `${view.news} ${status(view)}`,
  onKey: press,
  onMouse: click,
  onReceive: (_old, view) => view,
  onDisconnect: (view, reason) => ({ ...view, news: reason }),
  touchKeys: false,
})
