// Judges the examples in some of a project's files.
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../compile/problem.js'
import { compile } from '../compiling/compile.js'
import { askOnce } from '../sandbox/ask-once.js'
import { said, thrownAs } from '../sandbox/said.js'
import type { Files } from '../settings.js'
import { type ExamplesCalls, Judged, type Result } from './calls.js'

export { ExampleList } from './list.js'

export interface Findings {
  readonly results: readonly Result[]
  /** Why some examples were not reached. */
  readonly problems: readonly Problem[]
}

const keyOf = ({ place }: Result): string => `${place.file}:${place.line}:${place.column}`

/** Each file is loaded by itself, so a mistake in one keeps no other's examples back. */
export async function judgeAll(files: Files, paths: readonly string[], signal: AbortSignal): Promise<Findings> {
  const results: Result[] = []
  const problems: Problem[] = []
  for (const path of paths) {
    const compiled = await compile(files, path, signal)
    if (E.isLeft(compiled)) {
      problems.push(...compiled.left)
      continue
    }
    const { right: parcel } = compiled
    const judged = said(
      Judged,
      await askOnce<ExamplesCalls, unknown>('examples', {}, signal, (worker) => worker.judge(parcel)),
    )
    const known = new Set(results.map(keyOf))
    results.push(...judged.results.filter((result) => !known.has(keyOf(result))))
    if (judged.thrown !== undefined) problems.push(thrownAs('load', judged.thrown))
  }
  return { results, problems }
}
