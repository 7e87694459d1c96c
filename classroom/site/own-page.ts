// A page of our own, such as the join page or the console. The feature that it belongs to serves it.
import { Hono } from 'hono'
import { inPackage } from '../../compile/node/installation.js'
import { compileOwnPage } from '../../compile/node/own-code.js'
import type { Env, Routes } from './app.js'
import { type Asset, asset, send } from './asset.js'
import { type Html, html } from '../../core/text/markup.js'

export interface OwnPage {
  /** The tags that load its script and its style. */
  readonly tags: Html
  /** The tag that loads its style alone. */
  readonly style: Html
  /** Serves those two. */
  readonly routes: Routes
  /** Compiles them, unless that has been done. Otherwise it is done when they are first asked for. */
  compile(): Promise<{ readonly script: Asset; readonly style: Asset }>
}

/** The page whose main.ts is in `folder`, from classroom/. */
export function ownPage(name: string, folder: string): OwnPage {
  const address = `/_teachpack/pages/${name}`
  let compiled: ReturnType<OwnPage['compile']> | undefined
  const compile: OwnPage['compile'] = () =>
    (compiled ??= compileOwnPage(inPackage('dist/classroom', folder, 'main.js')).then((program) => ({
      script: asset(program.code, 'text/javascript'),
      style: asset(program.style, 'text/css'),
    })))
  const style = html`<link rel="stylesheet" href="${address}.css" />`
  return {
    style,
    tags: html`${style}
      <script type="module" src="${address}.js"></script>`,
    routes: new Hono<Env>()
      .get(`${address}.js`, async (c) => send(c, (await compile()).script))
      .get(`${address}.css`, async (c) => send(c, (await compile()).style)),
    compile,
  }
}
