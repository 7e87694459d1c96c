// The gallery, and the page of each published game. A game's code goes to a page as data, never as a script.
import { type Context, Hono, type Next } from 'hono'
import { fromBase64 } from 'lib0/buffer'
import { html, jsonElement } from '../../core/text/markup.js'
import { pathTo } from '../../core/wire/address.js'
import { GALLERY_PATH } from '../../editor/project/publishing.js'
import { EDITOR_PATH } from '../../editor/settings.js'
import type { Env, Routes } from '../site/app.js'
import { type Asset, asset, json, send, text } from '../site/asset.js'
import { needing } from '../site/class-password.js'
import type { PageSettings } from '../site/game/page/settings.js'
import { botReply, noWorldNotice } from '../site/game/route.js'
import type { Hosting } from '../site/hosting.js'
import { htmlPage } from '../site/html.js'
import { ownPage } from '../site/own-page.js'
import type { PublishedGame } from './catalogue.js'
import { type Gallery, HIDDEN } from './gallery.js'
import type { SentWorld } from './play/sent-world.js'

const GALLERY_PAGE = ownPage('gallery', 'published/page')
const PLAY_PAGE = ownPage('play', 'published/play')

type Site = Pick<Hosting, 'limits' | 'password'>
type GameHandler = (c: Context<Env>, game: PublishedGame) => Response | Promise<Response>

export function galleryRoutes(gallery: Gallery, site: Site): Routes {
  const { catalogue } = gallery
  const { password } = site

  /** If there is no such game, later routes may know the address. */
  const ofGame = (answer: GameHandler) => async (c: Context<Env>, next: Next) => {
    const game = catalogue.named(c.req.param('game') ?? '')
    if (game === undefined) return next()
    return game.standing === 'hidden' ? send(c, text(HIDDEN), 404) : answer(c, game)
  }

  async function worldOf(game: PublishedGame): Promise<SentWorld | undefined> {
    const [{ world }, { files }] = await Promise.all([gallery.run(game).code(), catalogue.contentsOf(game)])
    const pictures = Object.entries(files).filter(([, file]) => typeof file !== 'string')
    return world && { world, pictures: Object.fromEntries(pictures), hasUniverse: game.entries.universe !== undefined }
  }

  return (
    new Hono<Env>()
      .route('/', GALLERY_PAGE.routes)
      .route('/', PLAY_PAGE.routes)
      .get(GALLERY_PATH, (c) => send(c, galleryPage()))
      .get(`${GALLERY_PATH}/games`, needing(password), async (c) => {
        const listed = catalogue.all().filter(({ standing }) => standing === 'listed')
        return send(c, json(await gallery.listings(listed)))
      })
      // An image cannot show the password. Its address cannot be guessed.
      .get(`${GALLERY_PATH}/covers/:game/:file`, async (c) => {
        const game = catalogue.named(c.req.param('game'))
        const isRight = game !== undefined && c.req.param('file') === `${game.edition}.png`
        const cover = isRight ? (await catalogue.contentsOf(game)).cover : undefined
        return cover === undefined ? c.notFound() : send(c, asset(Buffer.from(fromBase64(cover)), 'image/png'))
      })
      .get(
        `${GALLERY_PATH}/worlds/:game`,
        needing(password),
        ofGame(async (c, game) => {
          const world = await worldOf(game)
          return world === undefined ? c.notFound() : send(c, json(world))
        }),
      )
      .get(
        '/:game/:room?',
        ofGame((c, game) => {
          c.header('content-security-policy', "frame-ancestors 'self'")
          return send(c, playPage(game, site, c.req.param('room')))
        }),
      )
      .post(
        '/:game/_bot',
        ofGame((c, game) => botReply(c, password, (room) => gallery.rooms.addBot(game.tag, room))),
      )
      .get('/:code?', async (c, next) => {
        const code = (c.req.param('code') ?? c.req.query('code') ?? '').trim()
        const game = catalogue.withCode(code)
        const mayHave = game?.entries.universe !== undefined && game.standing !== 'hidden'
        if (mayHave && (await gallery.rooms.hasRoom(game.tag, code))) return c.redirect(pathTo(game.name, code))
        return catalogue.named(code) === undefined ? next() : c.redirect(pathTo(code))
      })
  )
}

function playPage({ name, title, entries, edition }: PublishedGame, site: Site, room: string | undefined): Asset {
  if (entries.world === undefined) return htmlPage(title, html``, noWorldNotice(title))
  const settings: PageSettings = {
    game: name,
    title,
    room,
    version: edition,
    mode: 'serve',
    isShared: true,
    worlds: 1,
    hosted: entries.universe !== undefined,
    hasBot: entries.bot !== undefined,
    needsPassword: site.password !== undefined,
    nameLength: site.limits.nameLength,
  }
  return htmlPage(title, html`${jsonElement('settings', settings)}${PLAY_PAGE.tags}`, html``)
}

function galleryPage(): Asset {
  const body = html`<main class="join gallery">
    <header>
      <a href="/" aria-label="The class's games"><img src="/_teachpack/icon.svg" alt="" width="40" height="40" /></a>
      <h1>Gallery</h1>
      <a class="button" href="${EDITOR_PATH}">Make your own</a>
    </header>
    <div id="gallery"></div>
  </main>`
  return htmlPage('Gallery · teachpack', GALLERY_PAGE.tags, body)
}
