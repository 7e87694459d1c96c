// A student's folder has no node_modules. These are the copies of teachpack, fp-ts and io-ts that we supply.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Libraries, NODE_TESTS, THEIRS } from '../imports.js'
import { dependencyFolder, ENTRY_POINTS, resolveHere } from './installation.js'

export const OURS = /^teachpack(\/|$)/

export const NODE_ONLY: readonly string[] = ['teachpack/node', 'teachpack/testing']

/** The file for any way of writing an fp-ts or io-ts path, in the build that is in `flavour`. */
export function libraryFile(path: string, flavour: 'lib' | 'es6'): string | undefined {
  const [, library = '', module = 'index'] = THEIRS.exec(path) ?? []
  const file = join(dependencyFolder(library), flavour, `${module}.js`)
  return existsSync(file) ? file : undefined
}

/** The file that Node loads for `path`, if that is one of the libraries that we supply. */
export function suppliedFile(path: string): string | undefined {
  if (ENTRY_POINTS.includes(path)) return resolveHere(path)
  return THEIRS.test(path) ? libraryFile(path, 'lib') : undefined
}

const BY_NAME = [...ENTRY_POINTS.filter((name) => !/\/(node|browser)$/.test(name)), 'io-ts']

/** The grader's sandbox has some libraries by name, and loads the other files of fp-ts and io-ts by their paths. */
export const SANDBOX_LIBRARIES: Libraries = {
  names: [...BY_NAME, 'fp-ts'],
  find(specifier) {
    if (BY_NAME.includes(specifier) || specifier === 'vitest') return specifier
    if (NODE_TESTS.test(specifier)) return 'node:test'
    return /^(fp|io)-ts(\/lib|\/es6)?(\/\w+(\.js)?)?$/.test(specifier) ? libraryFile(specifier, 'lib') : undefined
  },
}
