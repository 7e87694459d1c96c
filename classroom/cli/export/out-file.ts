import { readFileSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { PlainError } from '../../../core/text/plain-error.js'
import { printable } from '../../../core/text/show.js'
import { GENERATOR } from '../../../editor/export/assemble.js'
import { isFolder } from '../../grading/files.js'

/** Throws unless an export can be written to `out`. The only file that it may replace is an earlier export. */
export function checkOutFile(out: string): void {
  const shown = printable(out)
  if (isFolder(out)) throw new PlainError(`${shown} is a folder. --out names the file, such as game.html.`)
  if (!isFolder(dirname(out))) throw new PlainError(`There is no folder ${printable(dirname(out))} to put the file in.`)
  const found = statSync(out, { throwIfNoEntry: false })
  if (found !== undefined && !(found.isFile() && readFileSync(out).subarray(0, 300).includes(GENERATOR)))
    throw new PlainError(`${shown} is there already, and is not an exported game. Give another name with --out.`)
  if (!/\.html?$/i.test(out)) throw new PlainError(`A browser would not open ${shown}: the name must end in .html.`)
}
