// A student's folder has no node_modules. These esbuild plugins give it our copies of teachpack, fp-ts and io-ts.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { OnResolveResult, Plugin } from 'esbuild'
import { listed } from '../../core/text/show.js'
import { dependencyFolder, ENTRY_POINTS, resolveHere } from './installation.js'

const OURS = /^teachpack(\/|$)/
const THEIRS = /^(fp-ts|io-ts)(?:\/(?:lib|es6))?(?:\/(.+?))?(?:\.js)?$/

function entryPoint(path: string, found: (file: string) => OnResolveResult): OnResolveResult {
  if (ENTRY_POINTS.includes(path)) return found(resolveHere(path))
  return { errors: [{ text: `There is no "${path}": there are ${listed(ENTRY_POINTS, 'and')}.` }] }
}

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

/** For Node: the libraries stay outside the bundle, so the student's program shares them with the command line. */
export const librariesForNode: Plugin = {
  name: 'teachpack',
  setup(build) {
    const outside = (file: string): OnResolveResult => ({ path: pathToFileURL(file).href, external: true })
    build.onResolve({ filter: OURS }, ({ path }) => entryPoint(path, outside))
    build.onResolve({ filter: THEIRS }, ({ path }) => {
      const file = libraryFile(path, 'lib')
      return file === undefined ? undefined : outside(file)
    })
  },
}

/** Where a list of its names stands in for a library, esbuild knows it by this namespace, as in 'library:teachpack/image'. */
export const STAND_IN = 'library'

export const NODE_ONLY: readonly string[] = ['teachpack/node', 'teachpack/testing']

/** For a page: the libraries go in, from the builds whose unused parts can be left out. */
export const librariesForBrowser: Plugin = {
  name: 'teachpack',
  setup(build) {
    build.onResolve({ filter: OURS }, ({ path }) =>
      NODE_ONLY.includes(path)
        ? { errors: [{ text: `${path} cannot be used in a page.` }] }
        : entryPoint(path, (file) => ({ path: file })),
    )
    build.onResolve({ filter: THEIRS }, ({ path }) => {
      const file = libraryFile(path, 'es6')
      return file === undefined ? undefined : { path: file, sideEffects: false }
    })
  },
}
