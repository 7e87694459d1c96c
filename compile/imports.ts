// What an import means in a program whose files are handed to us. Such a program never sees the disk.
import * as E from 'fp-ts/lib/Either.js'

/** Any way of writing an import of fp-ts or io-ts. It finds the library, and the module if there is one. */
export const THEIRS = /^(fp-ts|io-ts)(?:\/(?:lib|es6))?(?:\/(.+?))?(?:\.js)?$/

/** Node's modules for writing examples. One stand-in does for them all. */
export const NODE_TESTS = /^(node:test|(node:)?assert(\/strict)?)$/

/** One of a student's files. Its `path` has forward slashes. Reading it throws if it is not fit to be read. */
export interface SourceFile {
  readonly path: string
  readonly text: () => string
}

/** Gives the file at a path, if there is one. */
export type Files = (path: string) => SourceFile | undefined

/** The libraries that a program may import. */
export interface Libraries {
  /** The name that the running program will ask for, if `specifier` is allowed. */
  readonly find: (specifier: string) => string | undefined
  /** What is allowed, as the student is told it. */
  readonly names: readonly string[]
}

/** All that a program can import, and where it was written. */
export interface Scope {
  readonly home: 'lesson' | 'project'
  readonly files: Files
  readonly libraries: Libraries
}

export type Imported = { readonly file: SourceFile } | { readonly library: string }

/** What `specifier` means in the file `importer`, or why it means nothing. The entry file has no importer. */
export function resolveImport(scope: Scope, specifier: string, importer?: string): E.Either<string, Imported> {
  const { home, files, libraries } = scope
  if (importer === undefined || /^\.\.?(\/|$)/.test(specifier)) {
    const path = importer === undefined ? specifier : `${importer}/../${specifier}`
    const file = spellingsOf(path).map(withoutDots).map(files).find(Boolean)
    return file === undefined ? E.left(`There is no file "${specifier}" in the ${home}'s folder.`) : E.right({ file })
  }
  const library = libraries.find(specifier)
  if (library !== undefined) return E.right({ library })
  const program = home === 'lesson' ? 'An exercise' : 'A program'
  return E.left(`${program} cannot import "${specifier}": only ${libraries.names.join(', ')} and its ${home}'s files.`)
}

const spellingsOf = (path: string): readonly string[] => [
  path,
  `${path}.ts`,
  path.replace(/\.js$/, '.ts'),
  `${path}.js`,
  `${path}/index.ts`,
]

/** The path that is `written` in the file `from`. */
export const resolvePath = (from: string, written: string): string => withoutDots(`${from}/../${written}`)

/**
 * The picture or sound among `paths` that a program means by `written`. Nothing says which of its files wrote that, so
 * what is not beside the `entry` is looked for in the folders below, as a server does.
 */
export function pathMeant(paths: readonly string[], entry: string, written: string): string | undefined {
  const steps = written.replaceAll('\\', '/')
  const beside = resolvePath(entry, steps)
  if (paths.includes(beside)) return beside
  const folder = entry.replace(/[^/]*$/, '')
  const ending = `/${withoutDots(steps).replace(/^(\.\.\/)+/, '')}`
  return paths.find((path) => path.startsWith(folder) && `/${path.slice(folder.length)}`.endsWith(ending))
}

/** 'art/../rules/./deal' is 'rules/deal'. A path that leads out of the folder keeps its '..', and so finds nothing. */
function withoutDots(path: string): string {
  const steps: string[] = []
  for (const step of path.split('/')) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop()
    else if (step !== '.' && step !== '') steps.push(step)
  }
  return steps.join('/')
}
