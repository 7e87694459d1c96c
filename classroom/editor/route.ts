// Serves the editor's page and its scripts. Each is compiled when it is first asked for.
import { Hono } from 'hono'
import {
  compileEditorModules,
  compileEditorPage,
  compileExportRuntime,
  compileSandboxed,
  exportedNames,
} from '../../compile/node/editor-code.js'
import {
  DECLARATIONS_ADDRESS,
  EDITOR_PATH,
  type EditorSettings,
  EXPORT_ADDRESS,
  MODULES_ADDRESS,
  NAMES_ADDRESS,
  WORKER_SCRIPTS,
} from '../../editor/settings.js'
import type { GameInfo } from '../games/loaded-game.js'
import type { Env, Routes } from '../site/app.js'
import { type Asset, asset, json, send, sendForGood, versionOf } from '../site/asset.js'
import type { Hosting } from '../site/hosting.js'
import { html, jsonElement } from '../../core/text/markup.js'
import { htmlPage } from '../site/html.js'
import { gatherDeclarations } from './declarations.js'
import { readStarters } from './starters.js'
import { tabletopRoutes } from './tabletop-route.js'

export interface EditorOptions {
  readonly hosting: Pick<Hosting, 'limits' | 'password'>
  readonly workLimits: { readonly projectMegabytes: number }
  readonly lessons: EditorSettings['lessons']
  readonly games: readonly GameInfo[]
  readonly publishes: boolean
  readonly hasList: () => boolean
}

interface Built {
  readonly folder: string
  /** The page's scripts and its style, by their addresses, which are in the folder. */
  readonly parts: ReadonlyMap<string, Asset>
}

const scriptOf = (code: string): Asset => asset(code, 'text/javascript')

export function editorRoutes(options: EditorOptions): Routes {
  let built: Promise<Built> | undefined
  let starters: EditorSettings['starters'] | undefined
  let modules: Promise<Asset> | undefined
  let declarations: Promise<Asset> | undefined
  let names: Promise<Asset> | undefined
  let exportRuntime: Promise<Asset> | undefined
  const workers = new Map<string, Promise<Asset>>()

  return new Hono<Env>()
    .route('/', tabletopRoutes(options.hosting.password))
    .get(EDITOR_PATH, async (c) => {
      c.header('content-security-policy', "frame-ancestors 'self'")
      const { folder } = await (built ??= buildPage())
      return send(c, editorPage(folder, settingsFor(options, (starters ??= readStarters()))))
    })
    .get(`${EDITOR_PATH}/page/:version/:file`, async (c) => {
      const part = (await (built ??= buildPage())).parts.get(c.req.path)
      return part === undefined ? c.notFound() : sendForGood(c, part)
    })
    .get(MODULES_ADDRESS, async (c) => send(c, await (modules ??= compileEditorModules().then(scriptOf))))
    .get(DECLARATIONS_ADDRESS, async (c) => send(c, await (declarations ??= gatherDeclarations().then(json))))
    .get(NAMES_ADDRESS, async (c) => send(c, await (names ??= exportedNames().then(json))))
    .get(EXPORT_ADDRESS, async (c) => send(c, await (exportRuntime ??= compileExportRuntime().then(json))))
    .get(`${EDITOR_PATH}/workers/:file`, async (c) => {
      const [, entry] = Object.entries(WORKER_SCRIPTS).find(([name]) => `${name}.js` === c.req.param('file')) ?? []
      if (entry === undefined) return c.notFound()
      const script = workers.get(entry) ?? compileSandboxed(`editor/${entry}`).then(scriptOf)
      workers.set(entry, script)
      return send(c, await script)
    })
}

function settingsFor(options: EditorOptions, starters: EditorSettings['starters']): EditorSettings {
  const { hosting, workLimits, lessons, games, publishes, hasList } = options
  return {
    starters,
    publishes,
    hasList: hasList(),
    lessons,
    games: games.filter(({ hasUniverse }) => hasUniverse).map(({ name, title }) => ({ name, title })),
    needsPassword: hosting.password !== undefined,
    projectMegabytes: workLimits.projectMegabytes,
    nameLength: hosting.limits.nameLength,
  }
}

async function buildPage(): Promise<Built> {
  const files = await compileEditorPage()
  const folder = `${EDITOR_PATH}/page/${versionOf([...files.values()])}`
  const parts = [...files].map(
    ([file, text]) =>
      [`${folder}/${file}`, asset(text, file.endsWith('.css') ? 'text/css' : 'text/javascript')] as const,
  )
  return { folder, parts: new Map(parts) }
}

function editorPage(folder: string, settings: EditorSettings): Asset {
  const head = html`<link rel="stylesheet" href="${folder}/main.css" />
    ${jsonElement('settings', settings)}
    <script type="module" src="${folder}/main.js"></script>`
  const body = html`<div id="editor"><p class="notice dim">The editor is loading…</p></div>`
  return htmlPage('teachpack editor', head, body)
}
