// Under `teachpack run`, teachpack is bundled once and stays in the browser's cache. A save then bundles and sends
// only the student's own files.
import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { build, type Plugin } from 'esbuild'
import { NODE_ONLY, STAND_IN } from '../../compile/node/libraries.js'
import { ENTRY_POINTS, inPackage, PACKAGE_ROOT, resolveHere } from '../../compile/node/installation.js'
import { FOR_BROWSER } from '../../compile/node/browser-build.js'
import type { PageRuntime } from '../../compile/node/page.js'
import { type Html, html } from '../site/html.js'
import { asset, KEEP_FOR_GOOD, type Route } from '../site/http.js'

export interface Library extends PageRuntime {
  readonly route: Route
  /** For the head of a page that uses it. */
  readonly head: Html
}

const PAGE = 'teachpack-page'
const NAMES = [PAGE, ...ENTRY_POINTS.filter((name) => !NODE_ONLY.includes(name))]

const fileOf = (name: string): string => name.replace('/', '-')

export async function bundleLibrary(): Promise<Library> {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSER,
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: NAMES.map((name) => ({
      in: name === PAGE ? inPackage('dist/classroom/dev/panel/page.js') : resolveHere(name),
      out: fileOf(name),
    })),
    outdir: 'library',
    splitting: true,
    keepNames: true,
  })
  const files = new Map(
    outputFiles.map(({ path, text }) => [
      basename(path),
      asset(text, path.endsWith('.css') ? 'text/css' : 'text/javascript'),
    ]),
  )
  const version = createHash('sha256')
    .update(outputFiles.map(({ hash }) => hash).join())
    .digest('hex')
    .slice(0, 16)
  const folder = `/_teachpack/library/${version}/`

  /** Each entry point stands in the student's bundle as a list of its names, so that a misspelt one is still an error. */
  const standIns: Plugin = {
    name: 'library',
    setup(build) {
      build.onResolve({ filter: /^teachpack/ }, ({ path }) =>
        NAMES.includes(path) ? { path, namespace: STAND_IN } : undefined,
      )
      build.onResolve({ filter: /^\/_teachpack\// }, ({ path }) => ({ path, external: true }))
      build.onLoad({ filter: /./, namespace: STAND_IN }, ({ path }) => {
        const file = `${fileOf(path)}.js`
        return {
          contents: `export { ${metafile.outputs[`library/${file}`]?.exports.join(', ')} } from '${folder}${file}'`,
        }
      })
    },
  }

  return {
    entry: PAGE,
    plugin: standIns,
    head: html`<link rel="stylesheet" href="${folder}${PAGE}.css" />`,
    route({ path }) {
      const file = path.at(-1) ?? ''
      const body = `/${path.join('/')}` === folder + file ? files.get(file) : undefined
      return body && { body, headers: KEEP_FOR_GOOD }
    },
  }
}
