import { readFile } from 'node:fs/promises'
import { extname } from 'node:path'
import * as t from 'io-ts'
import { pathTo } from '../../../core/wire/address.js'
import type { Fault } from '../../../core/program/fault.js'
import { nameKey } from '../../../core/text/names.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { sameSecret } from '../../../universe/room/secrets.js'
import type { Host } from '../../../universe/room/host.js'
import type { LoadedGame } from '../../games/loaded-game.js'
import type { PageSettings } from './page/settings.js'
import { addBot } from '../../games/room-bots.js'
import { locate } from '../../../compile/source-map.js'
import { type Html, html, jsonElement, pageReply } from '../html.js'
import { asset, jsonReply, KEEP_FOR_GOOD, readJson, type Reply, type Request, type Route } from '../http.js'
import type { CompiledPage } from './script.js'

/** A game on the site. It has no page if it has no world. */
export interface ServedGame {
  readonly game: LoadedGame
  readonly page?: CompiledPage
}

export interface GameSite {
  readonly host: Host
  games(): readonly ServedGame[]
  readonly settings: Pick<PageSettings, 'mode' | 'worlds' | 'isShared'> & Partial<PageSettings>
  /** More for the head of a game's page. */
  readonly head?: Html
  /** Hears of each fault that a page asks about. */
  readonly onFault?: (fault: Fault) => void
}

/** Serves /<game> and /<game>/<room>, and what those pages fetch. */
export function gameRoute(site: GameSite): Route {
  return (request) => {
    const [name = '', part, ...rest] = request.path
    const served = site.games().find(({ game }) => nameKey(game.name) === nameKey(name))
    if (served === undefined) return undefined
    const { game, page } = served

    if (request.method === 'POST') {
      if (part === '_bot') return botReply(request, site.host, game)
      return part === '_locate' && page !== undefined ? locateReply(request, site, page) : undefined
    }
    if (rest.length === 0) return gamePage(site, served, part)
    const file = rest.join('/')
    if (part === '_files') return pictureReply(game.findFile(file))
    if (part !== '_page') return undefined
    if (file === 'cover.png') return pictureReply(game.cover)
    const body = file === 'world.js' ? page?.script : file === 'world.css' ? page?.style : undefined
    return body && { body, headers: request.query.get('v') === page?.version ? KEEP_FOR_GOOD : {} }
  }
}

export function gamePage({ host, settings, head }: GameSite, { game, page }: ServedGame, room?: string): Reply {
  const path = pathTo(game.name)
  const hosted = host.games.has(game.name)
  const all: PageSettings = {
    version: page?.version ?? '',
    ...settings,
    game: game.name,
    title: game.title,
    hosted,
    room,
    hasBot: hosted && game.bot !== undefined,
    needsPassword: hosted && host.password !== undefined,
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
  const noWorld = html`<main class="notice">
    <h1>${game.title}</h1>
    <p>This game is a universe with no page. To join it with a world of your own, give this page's address to</p>
    <pre>teachpack run world.ts --register &lt;address&gt;</pre>
  </main>`
  return pageReply(game.title, tags, page === undefined && hosted && game.pageEntry === undefined ? noWorld : html``)
}

async function pictureReply(file: string | undefined): Promise<Reply | undefined> {
  if (file === undefined) return undefined
  const ending = extname(file).slice(1).toLowerCase()
  return { body: asset(await readFile(file), `image/${ending === 'jpg' ? 'jpeg' : ending}`) }
}

const BotRequest = t.intersection([t.type({ room: t.string }), t.partial({ password: t.union([t.string, t.null]) })])

async function botReply(request: Request, host: Host, game: LoadedGame): Promise<Reply> {
  const { room: code, password } = await readJson(request, BotRequest)
  if (host.password !== undefined && !sameSecret(password ?? '', host.password))
    throw new PlainError('That is not the class password.')
  const room = host.directory.find(game.name, code)
  if (room === undefined) throw new PlainError('That room has ended.')
  if (game.bot === undefined) throw new PlainError(`${game.title} has no bot.`)
  if (!(await addBot(host, room, game.bot))) throw new PlainError('The bot could not stay. The room may be full.')
  return { status: 204 }
}

const SentFault = t.intersection([
  t.type({ blame: t.keyof({ program: null, sender: null }), clause: t.string, message: t.string, stack: t.string }),
  t.partial({ handlerText: t.string }),
])

/** A page has no source map, so it asks here for the student's line. */
async function locateReply(request: Request, site: GameSite, { map, version }: CompiledPage): Promise<Reply> {
  const { blame, clause, message, stack, handlerText } = await readJson(request, SentFault)
  const fault: Fault = { blame, clause, message, stack: stack.slice(0, 20_000), handlerText }
  const located = locate(fault, [map], map.placeInStack(fault.stack, `/_page/world.js?v=${version}`))
  site.onFault?.(located)
  return jsonReply(located)
}
