// The instructor's console. Its pages ask again and again for what they show, so a closed console costs next to nothing.
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import type { LoadedGame } from '../games/loaded-game.js'
import type { Env, Routes } from '../site/app.js'
import { json, send, text } from '../site/asset.js'
import { readJson } from '../site/read-json.js'
import { CONSOLE_PATH, type Overview, type RoomView } from './api.js'
import { cardOf, headcountOf, pageOfRooms, whoIsAway } from './cards.js'
import { sendJournal, sendRoster } from './downloads.js'
import { setKeyCookie, showsKey } from './key.js'
import { idOf, type RoomLog } from './room-log.js'
import { carryOut, SentOrder } from './orders.js'
import { CONSOLE_PAGE, consolePage, lockedPage, PROJECTOR_PAGE, projectorPage } from './pages.js'
import { sceneView } from './scenes.js'
import { RoomLogs } from './room-logs.js'
import { type SpareTime, spareTime } from './spare-time.js'
import { Troubles } from './troubles.js'

export interface ConsoleOptions {
  /** It must keep journals. */
  readonly host: Host
  readonly games: readonly LoadedGame[]
  readonly key: string
  /** The link that students are given. */
  readonly joinLink: () => string
}

/** All that the console's routes work with. */
interface Desk extends ConsoleOptions {
  readonly logs: RoomLogs
  readonly troubles: Troubles
  readonly spare: SpareTime
}

const PRIVATE = {
  'cache-control': 'no-store',
  'referrer-policy': 'no-referrer',
  'content-security-policy': "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
}

/** A request to the console. `log` is the room that its query names, if it names one. */
type ConsoleEnv = Env & { Variables: { log: RoomLog | undefined } }

const NO_SUCH_ROOM = 'The console knows of no such room.'

/** Serves /_teachpack/console and all below it, to those who have the key. */
export function consoleRoutes(options: ConsoleOptions): Routes {
  const { host } = options
  const spare = spareTime()
  const desk: Desk = { ...options, spare, logs: new RoomLogs(host, spare), troubles: new Troubles() }
  host.reportWatchers.add((report) => {
    const room = report.room === undefined ? undefined : host.directory.withCode(report.room)
    desk.troubles.add(report, room && idOf(room.header), Date.now())
  })

  return new Hono<Env>()
    .route('/', CONSOLE_PAGE.routes)
    .route('/', PROJECTOR_PAGE.routes)
    .use(`${CONSOLE_PATH}/*`, needsKey(options.key))
    .route(CONSOLE_PATH, deskRoutes(desk))
}

function needsKey(key: string): MiddlewareHandler<Env> {
  return async (c, next) => {
    for (const [name, value] of Object.entries(PRIVATE)) c.header(name, value)
    const isPage = c.req.method !== 'POST' && [CONSOLE_PATH, `${CONSOLE_PATH}/projector`].includes(c.req.path)
    if (!showsKey(c, key)) return send(c, isPage ? lockedPage() : text("This needs the console's key."), 403)
    if (isPage) setKeyCookie(c, key)
    return next()
  }
}

function deskRoutes(desk: Desk): Hono<ConsoleEnv> {
  const { host, logs, spare } = desk
  const theRoom = (c: Context<ConsoleEnv>): RoomLog => c.var.log ?? refuse(NO_SUCH_ROOM)
  const queryOf = (c: Context): URLSearchParams => new URL(c.req.url).searchParams

  return new Hono<ConsoleEnv>()
    .use(async (c, next) => {
      void logs.catchUp()
      const id = c.req.query('room')
      c.set('log', id === undefined ? undefined : logs.find(id))
      return id !== undefined && c.var.log === undefined ? send(c, text(NO_SUCH_ROOM), 404) : next()
    })
    .get('/', (c) => send(c, consolePage(desk.joinLink())))
    .get('/projector', (c) => {
      const { log } = c.var
      const link = log === undefined ? desk.joinLink() : `${desk.joinLink()}/${log.header.code}`
      return send(c, projectorPage(link, host.password !== undefined, log?.id))
    })
    .get('/headcount', (c) => spare(() => send(c, json(headcountOf(c.var.log ? [c.var.log] : logs.liveRooms())))))
    .get('/overview', (c) => spare(() => send(c, json(overview(desk, queryOf(c))))))
    .get('/room', async (c) => send(c, json(await roomView(desk, theRoom(c), queryOf(c)))))
    .get('/journal', (c) => sendJournal(c, theRoom(c)))
    .get('/roster.csv', async (c) => {
      await logs.catchUp()
      return sendRoster(c, c.var.log ? [c.var.log] : [...logs.liveRooms(), ...logs.endedRooms()], spare)
    })
    .post('/order', async (c) => {
      const order = await readJson(c, SentOrder)
      const { room } = theRoom(c)
      if (room === undefined || room.hasEnded) return refuse('That room has ended.')
      return send(c, json({ id: idOf(carryOut(order, host, room, gameOf(desk, theRoom(c))?.bot).header) }))
    })
    .post('/dismiss', async (c) => {
      desk.troubles.dismiss((await readJson(c, t.type({ student: t.string }))).student)
      return send(c, json({}))
    })
}

function overview({ games, logs, troubles }: Desk, query: URLSearchParams): Overview {
  const search = searchIn(query)
  const live = logs.liveRooms()
  const listed = query.has('ended') ? logs.endedRooms() : live
  const ofGame = (game: string): readonly RoomLog[] => listed.filter(({ header }) => header.game === game)
  const shown = games.filter(({ name }) => name === (query.get('game') ?? name)).flatMap(({ name }) => ofGame(name))
  return {
    games: games.map(({ name, title }) => ({ name, title, rooms: ofGame(name).length })),
    headcount: headcountOf(live),
    away: whoIsAway(live),
    ...pageOfRooms(shown, search, countIn(query, 'page') ?? 1),
    stuck: troubles.list(search),
  }
}

async function roomView(desk: Desk, log: RoomLog, query: URLSearchParams): Promise<RoomView> {
  const scene = await sceneView(log, countIn(query, 'step'), desk.spare)
  const game = gameOf(desk, log)
  return desk.spare(() => ({
    ...cardOf(log, searchIn(query)),
    title: game?.title ?? log.header.game,
    hasBot: game?.bot !== undefined,
    steps: log.steps,
    scene,
    stuck: desk.troubles.list(searchIn(query), log.id),
  }))
}

const gameOf = ({ games }: Desk, { header }: RoomLog): LoadedGame | undefined =>
  games.find(({ name }) => name === header.game)

const searchIn = (query: URLSearchParams): string => query.get('search')?.slice(0, 200) ?? ''

function countIn(query: URLSearchParams, name: string): number | undefined {
  const typed = query.get(name)
  if (typed === null) return undefined
  return /^\d{1,15}$/.test(typed) ? Number(typed) : refuse(`The ${name} is a whole number, but was ${show(typed)}.`)
}

function refuse(reason: string): never {
  throw new PlainError(reason)
}
