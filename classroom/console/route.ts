// The instructor's console. Its pages ask again and again for what they show, so a closed console costs next to nothing.
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, show } from '../../core/text/show.js'
import { pathTo } from '../../core/wire/address.js'
import type { Env, Routes } from '../site/app.js'
import { json, send, text } from '../site/asset.js'
import { readJson } from '../site/read-json.js'
import { type BulkAction, CONSOLE_PATH, NO_SUCH_ROOM, type Order, type Overview, type RoomView } from './api.js'
import type { ConsoleGame } from './console-game.js'
import type { Filter } from './desk.js'
import { sendJournal, sendRoster } from './downloads.js'
import { keyShown, setKeyCookie } from './key.js'
import { Overviews } from './overview.js'
import { CONSOLE_PAGE, consolePage, lockedPage, PROJECTOR_PAGE, projectorPage } from './pages.js'
import { codeIn } from './room-id.js'
import type { Troubles } from './troubles.js'

export interface ConsoleOptions {
  /** Those that have a universe. */
  readonly games: () => readonly ConsoleGame[]
  readonly troubles: Troubles
  readonly hasPassword: boolean
  /** Whether the server keeps students' work, and so has a page for the class. */
  readonly hasClass?: boolean
  readonly key: string
  /** The link that students are given. */
  readonly joinLink: () => string
}

const PRIVATE = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
}

/** A room, and the game that it is in. */
interface Found {
  readonly id: string
  readonly game: ConsoleGame
}

/** A request to the console. `room` is the one that its query names, if it names one. */
type ConsoleEnv = Env & { Variables: { room: Found | undefined } }

const SentOrder: t.Type<Order> = t.union([
  t.type({ action: t.keyof({ pause: null, resume: null, restart: null, close: null, 'go-on': null }) }),
  t.type({ action: t.literal('remove'), world: t.string }),
  t.type({ action: t.literal('bots'), count: t.number }),
])

const SentBulkOrder = t.type({
  action: t.keyof<Record<BulkAction, null>>({
    'go-on': null,
    'start-afresh': null,
    'close-unused': null,
    'close-sleeping': null,
  }),
})

/** Serves /_teachpack/console and all below it, to those who have the key. */
export function consoleRoutes(options: ConsoleOptions): Routes {
  return new Hono<Env>()
    .route('/', CONSOLE_PAGE.routes)
    .route('/', PROJECTOR_PAGE.routes)
    .use(`${CONSOLE_PATH}/*`, needsKey(options.key))
    .route(CONSOLE_PATH, privateRoutes(options))
}

function needsKey(key: string): MiddlewareHandler<Env> {
  return async (c, next) => {
    for (const [name, value] of Object.entries(PRIVATE)) c.header(name, value)
    const isPage =
      c.req.method !== 'POST' && ['', '/projector', '/class'].some((page) => c.req.path === CONSOLE_PATH + page)
    const shown = keyShown(c, key)
    if (shown !== 'right')
      return send(c, isPage ? lockedPage(shown, c.req.query('room')) : text("This needs the console's key."), 403)
    if (isPage) setKeyCookie(c, key)
    return next()
  }
}

function privateRoutes({ games, troubles, hasPassword, hasClass, joinLink }: ConsoleOptions): Hono<ConsoleEnv> {
  const overviews = new Overviews(games)
  const theRoom = (c: Context<ConsoleEnv>): Found => c.var.room ?? refuse(NO_SUCH_ROOM)
  const queryOf = (c: Context): URLSearchParams => new URL(c.req.url).searchParams

  async function overview(query: URLSearchParams): Promise<Overview> {
    const among = query.has('all') ? 'all' : query.has('ended') ? 'ended' : 'live'
    const filter: Filter = { among, search: searchIn(query) }
    const rooms = await overviews.overview(filter, query.get('game') ?? undefined, countIn(query, 'page') ?? 1)
    return { ...rooms, stuck: troubles.list(filter.search) }
  }

  async function roomView({ id, game }: Found, query: URLSearchParams): Promise<RoomView> {
    const room = await game.ask('room', id, countIn(query, 'step'), searchIn(query))
    return { ...room, title: game.title, hasBot: game.hasBot, stuck: troubles.list(searchIn(query), id) }
  }

  return new Hono<ConsoleEnv>()
    .use(async (c, next) => {
      const id = c.req.query('room')
      c.set('room', id === undefined ? undefined : await findRoom(games(), id))
      return id !== undefined && c.var.room === undefined ? send(c, text(NO_SUCH_ROOM), 404) : next()
    })
    .get('/', (c) => send(c, consolePage(joinLink(), hasClass)))
    .get('/projector', (c) => {
      const { room } = c.var
      if (room === undefined) return send(c, projectorPage(joinLink(), hasPassword))
      const code = codeIn(room.id)
      return send(
        c,
        projectorPage(`${joinLink()}/${code}`, hasPassword, { id: room.id, path: pathTo(room.game.name, code) }),
      )
    })
    .get('/headcount', async (c) => {
      const { room } = c.var
      return send(c, json(await (room === undefined ? overviews.headcount() : room.game.ask('doorway', room.id))))
    })
    .get('/overview', async (c) => send(c, json(await overview(queryOf(c)))))
    .get('/room', async (c) => send(c, json(await roomView(theRoom(c), queryOf(c)))))
    .get('/journal', (c) => sendJournal(c, theRoom(c).game, theRoom(c).id))
    .get('/roster.csv', (c) => sendRoster(c, c.var.room ? [c.var.room.game] : games(), c.var.room?.id))
    .post('/order', async (c) => {
      const order = await readJson(c, SentOrder)
      const { id, game } = theRoom(c)
      return send(c, json({ id: await game.ask('order', id, order) }))
    })
    .post('/bulk', async (c) => {
      const { action } = await readJson(c, SentBulkOrder)
      const chosen = games().filter(({ name }) => name === (c.req.query('game') ?? name))
      const failures = (await Promise.all(chosen.map((game) => game.ask('orderInBulk', action)))).flat()
      if (failures.length > 0) refuse(`That could not be done for ${counted(failures.length, 'room')}. ${failures[0]}`)
      return send(c, json({}))
    })
    .post('/dismiss', async (c) => {
      troubles.dismiss((await readJson(c, t.type({ student: t.string }))).student, c.var.room?.id)
      return send(c, json({}))
    })
}

/** Only a room that has ended has to be asked after. The first game that has it answers for all. */
async function findRoom(games: readonly ConsoleGame[], id: string): Promise<Found | undefined> {
  const ask = async (game: ConsoleGame): Promise<ConsoleGame> =>
    (await game.ask('has', id)) ? game : refuse(NO_SUCH_ROOM)
  const game = games.find((each) => each.lists(id)) ?? (await Promise.any(games.map(ask)).catch(() => undefined))
  return game && { id, game }
}

const searchIn = (query: URLSearchParams): string => query.get('search')?.slice(0, 200) ?? ''

function countIn(query: URLSearchParams, name: string): number | undefined {
  const typed = query.get(name)
  if (typed === null) return undefined
  return /^\d{1,15}$/.test(typed) ? Number(typed) : refuse(`The ${name} is a whole number, but was ${show(typed)}.`)
}

function refuse(reason: string): never {
  throw new PlainError(reason)
}
