// What the sandbox's process may read: this package's code, the packages that it loads there, and some pictures.
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { dependencyFolder, inPackage } from '../../../compile/node/installation.js'

/** The packages that are not compiled into library.ts. `@napi-rs` has a canvas, and its build for this system. */
const PACKAGES = ['fp-ts', 'io-ts', 'canvas', '@napi-rs', 'dejavu-fonts-ttf', 'image-in-browser']

/** `@napi-rs/canvas` reads this to see which kind of Linux it is on. */
const LINUX_KIND = '/usr/bin/ldd'

/** Each package may be in any node_modules above this one, or be a link from there. */
function ownPaths(): readonly string[] {
  const folders = createRequire(inPackage('package.json')).resolve.paths('fp-ts') ?? []
  const packages = folders.flatMap((folder) => PACKAGES.map((name) => join(folder, name)))
  const scope = dirname(dependencyFolder('@napi-rs/canvas'))
  const builds = readdirSync(scope).map((name) => join(scope, name))
  return [inPackage('dist'), inPackage('package.json'), ...packages, ...builds, LINUX_KIND]
}

/** Node's flags for reading those and `others`. Node would take a * in a name for any name, so such a path is left out. */
export function readingFlags(others: readonly string[]): readonly string[] {
  const paths = [...ownPaths(), ...others.filter((path) => !path.includes('*'))].filter(existsSync)
  return [...new Set(paths.flatMap((path) => [path, realpathSync(path)]))].map((path) => `--allow-fs-read=${path}`)
}
