// Compiles the editor's page and its workers.
import type { Plugin } from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import { ProblemError } from '../problem.js'
import { FOR_BROWSER } from './compile.js'
import { build, type Options } from './esbuild.js'
import { inPackage, PACKAGE_ROOT } from './installation.js'

/** The text of each file that was made, by its name. */
async function filesFrom(options: Options): Promise<ReadonlyMap<string, string>> {
  const built = await build(PACKAGE_ROOT, { ...FOR_BROWSER, outdir: 'editor', minify: true, ...options })
  if (E.isLeft(built)) throw new ProblemError(built.left)
  return built.right.files
}

/** The page's main.js and main.css, and a script for each part that it imports only when that is needed. */
export const compileEditorPage = (): Promise<ReadonlyMap<string, string>> =>
  filesFrom({ entryPoints: [inPackage('dist/editor/page/main.js')], splitting: true })

/** A worker has no network, so it has no use for sockets. */
const noSockets: Plugin = {
  name: 'no sockets',
  setup(build) {
    build.onResolve({ filter: /^socket\.io-client$/ }, ({ path }) => ({ path, namespace: 'no sockets' }))
    build.onLoad({ filter: /^/, namespace: 'no sockets' }, () => ({ contents: 'export const io = undefined' }))
  },
}

/** One plain script with all that it needs. `entry` is from editor/, with no ending. */
export async function compileEditorWorker(entry: string): Promise<string> {
  const files = await filesFrom({
    entryPoints: { worker: inPackage('dist/editor', `${entry}.js`) },
    format: 'iife',
    banner: { js: "'use strict';" },
    conditions: ['teachpack-worker', 'module'],
    plugins: [noSockets, ...FOR_BROWSER.plugins],
    // A fault calls a library's function by its name.
    keepNames: true,
  })
  return files.get('worker.js') ?? ''
}
