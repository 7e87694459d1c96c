// The instructor's console. Its pages ask again and again for what they show, so a closed console costs next to nothing.
import * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import type { Host } from '../../universe/room/host.js'
import type { LoadedGame } from '../games/loaded-game.js'
import { jsonReply, readJson, type Reply, type Request, type Route, textReply } from '../site/http.js'
import type { Overview, RoomView } from './api.js'
import { cardOf, headcountOf, pageOfRooms, whoIsAway } from './cards.js'
import { sendJournal, sendRoster } from './downloads.js'
import { keyCookie, showsKey } from './key.js'
import { idOf, type RoomLog } from './room-log.js'
import { carryOut, SentOrder } from './orders.js'
import { consolePage, lockedPage, projectorPage } from './pages.js'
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

const NO_SUCH_ROOM = 'The console knows of no such room.'

/** Serves /_teachpack/console and all below it, to those who have the key. */
export function consoleRoute(options: ConsoleOptions): Route {
  const { host, key } = options
  const spare = spareTime()
  const desk: Desk = { ...options, spare, logs: new RoomLogs(host, spare), troubles: new Troubles() }
  host.reportWatchers.add((report) => {
    const room = report.room === undefined ? undefined : host.directory.withCode(report.room)
    desk.troubles.add(report, room && idOf(room.header), Date.now())
  })

  return async (request) => {
    const [top, name, ...path] = request.path
    if (top !== '_teachpack' || name !== 'console') return undefined
    const isPage = request.method === 'GET' && (path.length === 0 || path[0] === 'projector')
    if (!showsKey(request, key))
      return { ...(isPage ? lockedPage() : textReply(403, "This needs the console's key.")), headers: PRIVATE }

    void desk.logs.catchUp()
    const reply = await answer(desk, request, path)
    const headers = isPage ? { ...PRIVATE, 'set-cookie': keyCookie(request, key) } : PRIVATE
    return reply === 'taken' ? reply : { ...reply, headers }
  }
}

async function answer(desk: Desk, request: Request, path: readonly string[]): Promise<Reply | 'taken'> {
  const { logs, spare } = desk
  const { method, query, response } = request
  const roomId = query.get('room')
  const log = roomId === null ? undefined : logs.find(roomId)
  if (roomId !== null && log === undefined) return textReply(404, NO_SUCH_ROOM)
  const theRoom = (): RoomLog => log ?? refuse(NO_SUCH_ROOM)

  switch (`${method} /${path.join('/')}`) {
    case 'GET /':
      return consolePage(desk.joinLink())
    case 'GET /projector': {
      const link = log === undefined ? desk.joinLink() : `${desk.joinLink()}/${log.header.code}`
      return projectorPage(link, desk.host.password !== undefined, log?.id)
    }
    case 'GET /headcount':
      return spare(() => jsonReply(headcountOf(log === undefined ? logs.liveRooms() : [log])))
    case 'GET /overview':
      return spare(() => jsonReply(overview(desk, query)))
    case 'GET /room':
      return jsonReply(await roomView(desk, theRoom(), query))
    case 'GET /journal':
      await sendJournal(response, theRoom())
      return 'taken'
    case 'GET /roster.csv':
      await logs.catchUp()
      await sendRoster(response, log ? [log] : [...logs.liveRooms(), ...logs.endedRooms()], spare)
      return 'taken'
    case 'POST /order': {
      const order = await readJson(request, SentOrder)
      const { room } = theRoom()
      if (room === undefined || room.hasEnded) return refuse('That room has ended.')
      return jsonReply({ id: idOf(carryOut(order, desk.host, room, gameOf(desk, theRoom())?.bot).header) })
    }
    case 'POST /dismiss':
      desk.troubles.dismiss((await readJson(request, t.type({ student: t.string }))).student)
      return jsonReply({})
    default:
      return textReply(404, 'There is nothing at this address.')
  }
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
