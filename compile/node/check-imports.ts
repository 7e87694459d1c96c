import { existsSync } from 'node:fs'
import { programOf } from '../program.js'
import { compile } from './compile.js'
import { isStudentCode } from './sources.js'

/** Throws a ProblemError if any of `files` imports a name from teachpack, fp-ts or io-ts that is not there. */
export async function checkImports(files: readonly string[]): Promise<void> {
  for (const file of files)
    if (isStudentCode(file) && existsSync(file)) programOf(await compile(file, { kind: 'check' }))
}
