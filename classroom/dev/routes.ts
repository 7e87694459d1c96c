import { Hono } from 'hono'
import type { Env, Routes } from '../site/app.js'
import { send } from '../site/asset.js'
import { gamePage, gameRoutes, type GameSite } from '../site/game/route.js'
import type { Hosting } from '../site/hosting.js'
import { html, jsonElement } from '../../core/text/markup.js'
import {} from '../site/html.js'
import { type OwnPage, ownPage } from '../site/own-page.js'
import { staticRoutes } from '../site/static.js'
import type { Library } from './library.js'
import { printedRoutes } from './printed-routes.js'
import type { WatchedGame } from './watched-game.js'

/** The script that reloads a page after a save, and shows its problems. */
export const LIVE_PAGE: OwnPage = ownPage('live', 'dev/live/page')

/** All that `teachpack run` serves. The game's page is at / too. */
export function devRoutes(
  hosting: Hosting,
  watched: WatchedGame,
  library: Library,
  settings: GameSite['settings'],
): readonly Routes[] {
  function site(): GameSite {
    const { build } = watched.feed.current()
    return {
      hosting,
      games: [watched.served],
      settings: { ...settings, version: build },
      head: html`${jsonElement('build', build)}${LIVE_PAGE.tags}${library.head}`,
      reword: (fault) => watched.reword(fault),
    }
  }
  const front = new Hono<Env>().get('/', (c) => send(c, gamePage(site(), watched.served)))
  return [
    staticRoutes(),
    LIVE_PAGE.routes,
    library.routes,
    watched.feed.routes,
    front,
    printedRoutes(),
    gameRoutes(site),
  ]
}
