import { Hono } from 'hono'
import { nameKey } from '../../../core/text/names.js'
import { pathTo } from '../../../core/wire/address.js'
import { GALLERY_PATH } from '../../../editor/project/publishing.js'
import { EDITOR_PATH } from '../../../editor/settings.js'
import type { GameInfo } from '../../games/loaded-game.js'
import type { Env, Routes } from '../app.js'
import { type Asset, send } from '../asset.js'
import type { FoundRoom, Hosting } from '../hosting.js'
import { type Html, html } from '../../../core/text/markup.js'
import { htmlPage } from '../html.js'
import { ownPage } from '../own-page.js'

interface Site {
  readonly hosting: Hosting
  readonly games: readonly GameInfo[]
  readonly offers: { readonly editor: boolean; readonly gallery: boolean }
}

const JOIN_PAGE = ownPage('join', 'site/join/page')

/** Serves the join page, and sends /<code> to its room. It goes last, since it answers for every other name too. */
export function joinRoutes(hosting: Hosting, games: readonly GameInfo[], offers: Site['offers']): Routes {
  const site = { hosting, games, offers }
  return new Hono<Env>().route('/', JOIN_PAGE.routes).get('/:code?', async (c) => {
    const wanted = c.req.param('code') ?? c.req.query('code') ?? ''
    if (wanted === '') return send(c, joinPage(site))
    const ways = waysTo(wanted, await hosting.findRooms(wanted), games)
    const [only, ...others] = ways
    if (only !== undefined && others.length === 0) return c.redirect(only.path)
    const typed = wanted.slice(0, 60)
    const complaint = html`<p class="complaint" role="alert">There is no game or room called “${typed}” here.</p>`
    const choice = html`<section class="choice" role="alert">
      <p>Which “${typed}” do you mean?</p>
      ${ways.map(({ path, words }) => html`<a class="button" href="${path}">${words}</a>`)}
    </section>`
    return send(c, joinPage(site, typed, only ? choice : complaint), only ? 200 : 404)
  })
}

/** All that a typed word may mean: rooms that have it as their code or their name, and a game. */
function waysTo(
  wanted: string,
  rooms: readonly FoundRoom[],
  games: readonly GameInfo[],
): { path: string; words: string }[] {
  return games.flatMap(({ name, title }) => [
    ...rooms
      .filter(({ game }) => game === name)
      .map(({ code }) => ({ path: pathTo(name, code), words: `The ${title} room` })),
    ...([name, title].map(nameKey).includes(nameKey(wanted))
      ? [{ path: pathTo(name), words: `Any game of ${title}` }]
      : []),
  ])
}

function joinPage({ hosting, games, offers }: Site, typed = '', answer?: Html): Asset {
  const { nameLength } = hosting.limits
  const body = html`<main class="join">
    <header>
      <img src="/_teachpack/icon.svg" alt="" width="40" height="40" />
      <h1>teachpack</h1>
      ${offers.editor && html`<a class="button" href="${EDITOR_PATH}">Editor</a>`}
      ${offers.gallery && html`<a href="${GALLERY_PATH}">Gallery</a>`}
      <a href="/_teachpack/lessons">Lessons</a>
    </header>
    ${answer}
    <section class="you">
      <label>Your name <input id="name" maxlength="${nameLength}" autocomplete="nickname" autofocus required /></label>
      ${hosting.password !== undefined && html`<label>Class password <input id="password" type="password" required /></label>`}
      <form id="by-code" action="/">
        <label
          >Have a room code?
          <input name="code" value="${typed}" autocomplete="off" autocapitalize="characters" required
        /></label>
        <button>Join</button>
      </form>
    </section>
    <section class="games" aria-label="Games">${games.map((game) => gameCard(game, nameLength))}</section>
  </main>`
  return htmlPage('teachpack', JOIN_PAGE.tags, body)
}

function gameCard(game: GameInfo, nameLength: number): Html {
  const path = pathTo(game.name)
  const roomForm = html`<details>
    <summary>Make a room</summary>
    <form class="make-room" action="${path}">
      <input name="room" aria-label="A name for the room" maxlength="${nameLength}" autocomplete="off" required />
      <button>Open</button>
    </form>
  </details>`
  const ways =
    game.pageEntry === undefined
      ? html`<p class="dim">
          Join with a world of your own:
          <code>teachpack run world.ts --register <span data-address="${path}"></span></code>
        </p>`
      : html`<a class="button primary play" href="${path}" aria-label="Play ${game.title}">Play</a
          >${game.hasUniverse && roomForm}`
  return html`<article>
    ${game.cover === undefined ? html`<div class="cover" aria-hidden="true">${Array.from(game.title)[0]}</div>` : html`<img class="cover" src="${path}/_page/cover.png" alt="" />`}
    <h2>${game.title}</h2>
    <p>${game.about}</p>
    <div class="ways">${ways}</div>
  </article>`
}
