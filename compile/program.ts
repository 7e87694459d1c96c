// What compiling gives, whether esbuild does it in Node (node/compile.ts) or a transformer does in a page (link.ts).
import * as E from 'fp-ts/lib/Either.js'
import { type Problem, ProblemError } from './problem.js'
import type { SourceMap } from './source-map.js'

/** A student's files as one JavaScript module. */
export interface Program {
  readonly code: string
  /** The style sheets that it imports, as one. */
  readonly style: string
  readonly map: SourceMap
  /** The files that went in. */
  readonly inputs: readonly string[]
  /** The libraries that were left out, and that it must be given when it runs. */
  readonly libraries: readonly string[]
}

export type Compiled = E.Either<readonly Problem[], Program>

/** The program, for a caller that cannot go on without one. */
export function programOf(compiled: Compiled): Program {
  if (E.isLeft(compiled)) throw new ProblemError(compiled.left)
  return compiled.right
}
