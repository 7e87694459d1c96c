// What every build for a browser has in common.
import { resolve } from 'node:path'
import type { BuildOptions, Plugin } from 'esbuild'
import { librariesForBrowser } from './libraries.js'
import { inPackage, PACKAGE_ROOT } from './installation.js'

/** tsc copies no style sheets to dist/, so each is taken from beside the source of the file that imports it. */
const ownStyles: Plugin = {
  name: 'styles',
  setup(build) {
    const dist = inPackage('dist')
    build.onResolve({ filter: /^\..*\.css$/ }, ({ path, resolveDir }) =>
      resolveDir.startsWith(dist) ? { path: resolve(PACKAGE_ROOT + resolveDir.slice(dist.length), path) } : undefined,
    )
  },
}

export const FOR_BROWSER = {
  bundle: true,
  write: false,
  metafile: true,
  platform: 'browser',
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  tsconfigRaw: {},
  logLevel: 'silent',
  plugins: [librariesForBrowser, ownStyles],
} satisfies BuildOptions
