import { readFile } from 'node:fs/promises'
import { type Context, Hono } from 'hono'
import * as t from 'io-ts'
import { pathTo } from '../../../core/wire/address.js'
import type { Fault } from '../../../core/program/fault.js'
import { nameKey } from '../../../core/text/names.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { sameSecret } from '../../../universe/room/secrets.js'
import { pictureTypeOf } from '../../../world/image/files/formats.js'
import { soundTypeOf } from '../../../world/sound/formats.js'
import type { GameInfo } from '../../games/loaded-game.js'
import { findPicture } from '../../games/pictures.js'
import type { PageSettings } from './page/settings.js'
import { locate } from '../../../compile/source-map.js'
import type { Env, Routes } from '../app.js'
import { type Asset, asset, json, send, sendForGood } from '../asset.js'
import type { Hosting } from '../hosting.js'
import { type Html, html, jsonElement } from '../../../core/text/markup.js'
import { htmlPage } from '../html.js'
import { readJson } from '../read-json.js'
import type { CompiledPage } from './script.js'

/** A game on the site. It has no page if it has no world. */
export interface ServedGame {
  readonly game: GameInfo
  readonly page?: CompiledPage
}

export interface GameSite {
  readonly hosting: Hosting
  readonly games: readonly ServedGame[]
  readonly settings: Pick<PageSettings, 'mode' | 'worlds' | 'isShared'> & Partial<PageSettings>
  /** More for the head of a game's page. */
  readonly head?: Html
  /** Hears of each fault that a page asks about, and may put it better. */
  readonly reword?: (fault: Fault) => Promise<Fault>
}

type GameHandler = (c: Context, served: ServedGame) => Response | Promise<Response>

/** Serves /<game> and /<game>/<room>, and what those pages fetch. `site` gives the site as it is now. */
export function gameRoutes(site: () => GameSite): Routes {
  const routes = new Hono<Env>()

  /** Adds a route below /<game>. If there is no such game, later routes may know the address. */
  function add(method: 'GET' | 'POST', path: string, answer: GameHandler): void {
    routes.on(method, `/:game/${path}`, async (c, next) => {
      const wanted = nameKey(c.req.param('game') ?? '')
      const served = site().games.find(({ game }) => nameKey(game.name) === wanted)
      return served === undefined ? next() : answer(c, served)
    })
  }

  add('GET', ':room?', (c, served) => send(c, gamePage(site(), served, c.req.param('room'))))
  add('GET', '_files/:file{.+}', (c, { game }) => sendFile(c, findPicture(game.pictures, c.req.param('file') ?? '')))
  add('GET', '_page/cover.png', (c, { game }) => sendFile(c, game.cover))
  add('GET', '_page/world.js', (c, { page }) => sendPart(c, page, 'script'))
  add('GET', '_page/world.css', (c, { page }) => sendPart(c, page, 'style'))
  add('POST', '_bot', (c, { game }) =>
    botReply(c, site().hosting.password, (room) => site().hosting.addBot(game.name, room)),
  )
  add('POST', '_locate', (c, { page }) => (page === undefined ? c.notFound() : locateReply(c, site(), page)))
  return routes
}

export function gamePage({ hosting, settings, head }: GameSite, { game, page }: ServedGame, room?: string): Asset {
  const path = pathTo(game.name)
  const hosted = game.hasUniverse
  const all: PageSettings = {
    version: page?.version ?? '',
    ...settings,
    game: game.name,
    title: game.title,
    hosted,
    room,
    nameLength: hosting.limits.nameLength,
    hasBot: hosted && game.hasBot,
    needsPassword: hosted && hosting.password !== undefined,
  }
  const assets = { fonts: '/_teachpack/fonts/', files: `${path}/_files/` }
  const tags = html`${jsonElement('settings', all)}${jsonElement('assets', assets)}
    <script>
      globalThis.teachpackAssets = JSON.parse(document.getElementById('assets').textContent)
    </script>
    ${head}
    ${
      page &&
      html`<link rel="stylesheet" href="${path}/_page/world.css?v=${page.version}" />
        <script type="module" src="${path}/_page/world.js?v=${page.version}"></script>`
    }`
  const hasNoWorld = page === undefined && hosted && game.pageEntry === undefined
  return htmlPage(game.title, tags, hasNoWorld ? noWorldNotice(game.title) : html``)
}

export const noWorldNotice = (title: string): Html =>
  html`<main class="notice">
    <h1>${title}</h1>
    <p>
      This game is a universe with no page. To join it with a world of your own, choose it under Join in the editor, or
      give this page's address to
    </p>
    <pre>teachpack run world.ts --register &lt;address&gt;</pre>
  </main>`

async function sendPart(c: Context, page: CompiledPage | undefined, part: 'script' | 'style'): Promise<Response> {
  if (page === undefined) return c.notFound()
  return c.req.query('v') === page.version ? sendForGood(c, page[part]) : send(c, page[part])
}

async function sendFile(c: Context, file: string | undefined): Promise<Response> {
  if (file === undefined) return c.notFound()
  const type = soundTypeOf(file) ?? pictureTypeOf(file) ?? 'application/octet-stream'
  return send(c, asset(await readFile(file), type))
}

const BotRequest = t.intersection([t.type({ room: t.string }), t.partial({ password: t.union([t.string, t.null]) })])

export async function botReply(
  c: Context,
  classPassword: string | undefined,
  addBot: (room: string) => Promise<void>,
): Promise<Response> {
  const { room, password } = await readJson(c, BotRequest)
  if (classPassword !== undefined && !sameSecret(password ?? '', classPassword))
    throw new PlainError('That is not the class password.')
  await addBot(room)
  return c.body(null, 204)
}

const SentFault = t.intersection([
  t.type({ blame: t.keyof({ program: null, sender: null }), clause: t.string, message: t.string, stack: t.string }),
  t.partial({ handlerText: t.string }),
])

/** A page has no source map, so it asks here for the student's line. */
async function locateReply(c: Context, site: GameSite, { map, version }: CompiledPage): Promise<Response> {
  const { blame, clause, message, stack, handlerText } = await readJson(c, SentFault)
  const fault: Fault = { blame, clause, message, stack: stack.slice(0, 20_000), handlerText }
  const located = locate(fault, [map], map.placeInStack(fault.stack, `/_page/world.js?v=${version}`))
  return send(c, json((await site.reword?.(located)) ?? located))
}
