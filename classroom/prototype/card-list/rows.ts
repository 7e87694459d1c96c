// The rows of a card list, whatever kind of file they came from.
import { wholeNumberIn } from '../reading/codecs.js'

/** A row that is not empty. `cells` holds only those with something in them, by column, counting from 0. */
export type Row = {
  readonly line: number
  readonly cells: ReadonlyMap<number, string>
  /** How many columns it has, empty ones included. A spreadsheet's rows have no end. */
  readonly width: number
  /** Whether an empty row lies just above it. */
  readonly followsGap: boolean
  /** Why the row cannot be read, if it cannot. */
  readonly problem?: string
  /** Why the row may have been read wrongly, if it may. */
  readonly doubt?: string
  /** Whether the file itself says that this is a row of totals. */
  readonly isTotal?: boolean
  /** What is wrong with each cell that a spreadsheet could not work out. */
  readonly failures?: ReadonlyMap<number, string>
}

/** Hears of whatever is skipped or guessed. */
export type Note = (line: number, text: string) => void

export const textsOf = ({ cells }: Row): readonly string[] => [...cells.values()]

/** What the rows have in one column, with the empty cells left out. */
export const columnOf = (rows: readonly Row[], column: number): readonly string[] =>
  rows.flatMap(({ cells }) => cells.get(column) ?? [])

export const isNumber = (text: string): boolean => /^[-+−$€£]?\d[\d.,]* ?[%$€£]?$/.test(text.normalize('NFKC'))

/** A number of copies may be written 2, x2 or 2x. */
export const copiesIn = (text = ''): number | undefined => wholeNumberIn(text.replace(/^[x×] ?| ?[x×]$/i, ''))

/** A column as a spreadsheet calls it: 0 is A, and 26 is AA. */
export const letterOf = (column: number): string =>
  (column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
