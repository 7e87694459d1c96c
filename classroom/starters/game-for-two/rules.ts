// The board, and what wins. Try other numbers here first.
import type { Colour } from './protocol'

export const COLUMNS = 7
export const ROWS = 6
export const TO_WIN = 4

/** Each column's discs, from the bottom up. */
export type Board = readonly (readonly Colour[])[]
export type Spot = { readonly column: number; readonly row: number }

/** The numbers from 0 up to, but not including, `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at)

export const EMPTY: Board = upTo(COLUMNS).map(() => [])
export const SPOTS: readonly Spot[] = upTo(COLUMNS).flatMap((column) => upTo(ROWS).map((row) => ({ column, row })))

/** The spots in a straight line from `start`, each so far across and up from the last. */
function lineFrom(start: Spot, across: number, up: number): readonly Spot[] {
  return upTo(TO_WIN).map((step) => ({ column: start.column + step * across, row: start.row + step * up }))
}

const LINES = SPOTS.flatMap((at) => [lineFrom(at, 1, 0), lineFrom(at, 0, 1), lineFrom(at, 1, 1), lineFrom(at, 1, -1)])

export const other = (colour: Colour): Colour => (colour === 'red' ? 'gold' : 'red')

export const discAt = (board: Board, spot: Spot): Colour | undefined => board[spot.column]?.[spot.row]

/** The line with which `colour` has won, if it has. */
export function winningLine(board: Board, colour: Colour): readonly Spot[] | undefined {
  return LINES.find((line) => line.every((spot) => discAt(board, spot) === colour))
}

export function winner(board: Board): Colour | null {
  if (winningLine(board, 'red')) return 'red'
  return winningLine(board, 'gold') ? 'gold' : null
}

/** The columns that a disc may be dropped in. There are none once the game is over. */
export function openColumns(board: Board): readonly number[] {
  if (winner(board) !== null) return []
  return upTo(COLUMNS).filter((column) => discAt(board, { column, row: ROWS - 1 }) === undefined)
}

export const isOver = (board: Board): boolean => openColumns(board).length === 0

/** The board with one more disc. */
export function drop(board: Board, column: number, colour: Colour): Board {
  return board.map((discs, at) => (at === column ? [...discs, colour] : discs))
}
