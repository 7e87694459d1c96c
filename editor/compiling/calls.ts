// What the editor and a compiler's worker say to each other.
import * as E from 'fp-ts/lib/Either.js'
import { NODE_TESTS, type Scope, THEIRS } from '../../compile/imports.js'
import type { LibraryNames } from '../../compile/missing-names.js'
import type { Problem } from '../../compile/problem.js'
import type { Compiled } from '../../compile/program.js'
import { ALL_LIBRARIES } from '../sandbox/library-names.js'
import type { Linked } from '../sandbox/parcel.js'

export interface Job {
  readonly texts: ReadonlyMap<string, string>
  readonly entry: string
  readonly home: Scope['home']
  /** An exercise's checks get no guards. */
  readonly isChecks?: boolean
  /** Whether it is to run in a page, as an exported game does, and so may import teachpack/browser. */
  readonly hasPage?: boolean
}

export interface CompilerCalls {
  compile(job: Job): Promise<E.Either<readonly Problem[], Linked>>
}

export interface CompilerEditor {
  names(): Promise<LibraryNames>
}

/** 'fp-ts/lib/Either.js' is 'fp-ts/Either'. */
function libraryNamed(specifier: string): string {
  if (NODE_TESTS.test(specifier)) return 'node:test'
  const [, library, module = 'index'] = THEIRS.exec(specifier) ?? []
  return library === undefined ? specifier : `${library}/${module}`.replace(/\/index$/, '')
}

/** What a job's files may import. `modules` has those of fp-ts and io-ts. */
export const scopeOf = ({ texts, home, hasPage }: Job, modules: readonly string[]): Scope => ({
  home,
  files(wanted) {
    // The grader takes a lesson's files in any letter case.
    const isSame = (path: string): boolean => home === 'lesson' && path.toLowerCase() === wanted.toLowerCase()
    const path = texts.has(wanted) ? wanted : [...texts.keys()].find(isSame)
    return path === undefined ? undefined : { path, text: () => texts.get(path) ?? '' }
  },
  libraries: {
    names: [...ALL_LIBRARIES.filter((name) => name.startsWith('teachpack')), 'io-ts', 'fp-ts'],
    find: (specifier) =>
      [...ALL_LIBRARIES, ...modules, ...(hasPage ? ['teachpack/browser'] : [])].find(
        (name) => name === libraryNamed(specifier),
      ),
  },
})

export const answerTo = ({ entry }: Job, compiled: Compiled): E.Either<readonly Problem[], Linked> =>
  E.isLeft(compiled)
    ? compiled
    : E.right({ entry, code: compiled.right.code, map: compiled.right.map.json, libraries: compiled.right.libraries })
