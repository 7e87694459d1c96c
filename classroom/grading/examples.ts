// Judges the examples in a student's files, for `run` and `test`. Their code runs in the grader's sandbox.
import { existsSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { placeInFile } from '../../compile/node/places.js'
import { isStudentCode, readSource } from '../../compile/node/sources.js'
import { describeProblem, type Problem } from '../../compile/problem.js'
import { describeTally, hasExamples, takesCheckExpect } from '../../testing/marking/own-examples.js'
import { notCompiled } from '../../testing/marking/outcome.js'
import { fileAt, fileOnDisk, filesIn, fileWith } from './files.js'
import { compileForSandbox, DEFAULT_LIMITS, runWork } from './marker.js'

export interface Judged {
  /** '2 of 3 examples pass.' */
  readonly tally: string
  readonly problems: readonly Problem[]
}

const ENTRY = '(examples).ts'
const MOST_SHOWN = 10

/** `paths` are whole, and those with no examples are not run. It gives nothing if none has any. */
export async function judgeExamples(
  folder: string,
  paths: readonly string[],
  seconds = DEFAULT_LIMITS.seconds,
): Promise<Judged | undefined> {
  const code = [...new Set(paths)].filter(isStudentCode)
  const textAt = (path: string): string => readSource(path)?.text ?? ''
  const own = code.filter((path) => hasExamples(path, textAt(path)))
  if (own.length === 0 || !code.map(textAt).some(takesCheckExpect)) return undefined
  const imports = own.map((path) => `import ${JSON.stringify(`./${relative(folder, path).replaceAll(sep, '/')}`)}\n`)
  const files = [fileWith(ENTRY, imports.join('')), ...filesIn(folder)]
  // A game may share files with the games beside it.
  const outside = (path: string): boolean =>
    path.startsWith('../') && /\.\w+$/.test(path) && existsSync(join(folder, path))
  const compiled = await compileForSandbox(ENTRY, (path) =>
    outside(path) ? fileOnDisk(path, join(folder, path)) : fileAt(path, files),
  )
  const limits = { ...DEFAULT_LIMITS, seconds }
  const outcome = E.isLeft(compiled)
    ? notCompiled(compiled.left)
    : await runWork(compiled.right, files, { file: ENTRY, exercises: [], ...limits })

  if ('trouble' in outcome)
    return { tally: 'The examples could not be run.', problems: [problemOf('other', outcome.message, folder)] }
  const failures = outcome.failures.filter((failure) => failure !== null)
  const { length } = outcome.failures
  if (length === 0) return undefined
  const problems = failures.slice(0, MOST_SHOWN).map(({ message }) => problemOf('example', message, folder))
  return { tally: describeTally(length - failures.length, length), problems }
}

/** The sandbox puts a place at the end of its words, from the folder. A problem keeps them apart. */
function problemOf(kind: 'example' | 'other', words: string, folder: string): Problem {
  const [, message = words, file, line, column] = /^(.*?)\nat ([^\n]+):(\d+):(\d+)(\n.*)?$/s.exec(words) ?? []
  const place =
    file === undefined
      ? undefined
      : placeInFile({ file: join(folder, file), line: Number(line), column: Number(column) })
  return { kind, message, place }
}

export const describeJudged = ({ tally, problems }: Judged): string =>
  [...problems.map(describeProblem), tally].join('\n\n')
