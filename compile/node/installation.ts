// Where this package's own files are, wherever it is installed.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

const require = createRequire(import.meta.url)

export const PACKAGE_ROOT: string = dirname(require.resolve('teachpack/package.json'))

export const MANIFEST = require('teachpack/package.json') as {
  readonly version: string
  readonly exports: Readonly<Record<string, { readonly types?: string; readonly default?: string }>>
}

/** A file of this package, by its path from the package's root. */
export const inPackage = (...path: readonly string[]): string => join(PACKAGE_ROOT, ...path)

/** The folder of one of our dependencies. */
export const dependencyFolder = (name: string): string => dirname(require.resolve(`${name}/package.json`))

/** The file that Node loads for `specifier` when this package imports it. */
export const resolveHere = (specifier: string): string => require.resolve(specifier)

/** The names that students import from: 'teachpack', 'teachpack/image' and so on. */
export const ENTRY_POINTS: readonly string[] = Object.entries(MANIFEST.exports)
  .filter(([, files]) => files.types !== undefined)
  .map(([path]) => `teachpack${path.slice(1)}`)
