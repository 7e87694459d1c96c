// Under `teachpack run`, teachpack is compiled once and stays in the browser's cache. A save then compiles and sends
// only the student's own files.
import { Hono } from 'hono'
import { ENTRY_POINTS, inPackage, resolveHere } from '../../compile/node/installation.js'
import { NODE_ONLY } from '../../compile/node/libraries.js'
import { compilePageLibrary } from '../../compile/node/own-code.js'
import type { Env, Routes } from '../site/app.js'
import { asset, sendForGood, versionOf } from '../site/asset.js'
import type { PageRuntime } from '../site/game/script.js'
import { type Html, html } from '../../core/text/markup.js'

export interface Library extends PageRuntime {
  readonly routes: Routes
  /** For the head of a page that uses it. */
  readonly head: Html
}

const PAGE = 'teachpack-page'
const MODULES = [PAGE, ...ENTRY_POINTS.filter((name) => !NODE_ONLY.includes(name))]

const stemOf = (module: string): string => module.replace('/', '-')

const sourceOf = (module: string): string =>
  module === PAGE ? inPackage('dist/classroom/dev/panel/page.js') : resolveHere(module)

export async function compileLibrary(): Promise<Library> {
  const library = await compilePageLibrary(Object.fromEntries(MODULES.map((name) => [stemOf(name), sourceOf(name)])))
  const folder = `/_teachpack/library/${versionOf([...library.files.values()])}/`
  const assets = new Map(
    [...library.files].map(([file, text]) => [
      file,
      asset(text, file.endsWith('.css') ? 'text/css' : 'text/javascript'),
    ]),
  )
  const served = new Map(
    MODULES.map((name) => {
      const file = `${stemOf(name)}.js`
      return [name, { address: folder + file, names: library.exportsOf(file) }]
    }),
  )

  return {
    start: PAGE,
    served,
    head: html`<link rel="stylesheet" href="${folder}${PAGE}.css" />`,
    routes: new Hono<Env>().get(`${folder}:file`, (c) => {
      const file = assets.get(c.req.param('file') ?? '')
      return file === undefined ? c.notFound() : sendForGood(c, file)
    }),
  }
}
