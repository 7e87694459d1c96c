import Papa from 'papaparse'

/** A spreadsheet takes a cell that begins like this for a formula. Some accept the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/

/** Without this at the start of a file, Excel does not read it as UTF-8. */
export const BYTE_ORDER_MARK = '\ufeff'

/** Where the comma is a decimal point, a spreadsheet splits at semicolons: quotes keep such a cell whole. */
const hasSemicolon = (cell: unknown): boolean => String(cell).includes(';')

/** Lines of CSV in which every text stays text: one that looks like a formula gets an apostrophe in front. */
export function csvOf(rows: readonly (readonly (string | number)[])[], quotes: 'always' | 'if needed'): string {
  if (rows.length === 0) return ''
  return `${Papa.unparse([...rows], { escapeFormulae: FORMULA, quotes: quotes === 'always' || hasSemicolon })}\r\n`
}
