import { type Bundle, type IWorld, iworldName, type Mail, makeBundle, makeMail } from 'teachpack'
import { chat, type News, type Request } from '../protocol'

/** Everyone who is here, and the last three things that were said aloud, oldest first. */
type Room = { readonly worlds: readonly IWorld[]; readonly recent: readonly News[] }

const tell = (worlds: readonly IWorld[], news: News): readonly Mail<News>[] =>
  worlds.map((each) => makeMail(each, news))

/** Brings a newcomer up to date, and tells the others. */
function join(room: Room, world: IWorld): Bundle<Room, News> {
  const history = room.recent.map((news) => makeMail(world, news))
  const greetings = tell(room.worlds, { type: 'joined', name: iworldName(world) })
  return makeBundle({ ...room, worlds: [...room.worlds, world] }, [...history, ...greetings])
}

/** Passes a line on to those that it is for. */
function relay(room: Room, world: IWorld, request: Request): Bundle<Room, News> {
  const from = iworldName(world)
  if (request.type === 'say') {
    const said: News = { type: 'said', from, text: request.text }
    return makeBundle({ ...room, recent: [...room.recent, said].slice(-3) }, tell(room.worlds, said))
  }
  const listeners = room.worlds.filter((each) => iworldName(each) === request.to)
  if (listeners.length === 0) return makeBundle(room, tell([world], { type: 'unheard', name: request.to }))
  return makeBundle(room, tell(listeners, { type: 'whispered', from, text: request.text }))
}

/** Forgets a world, and tells the others. */
function leave(room: Room, world: IWorld): Bundle<Room, News> {
  const worlds = room.worlds.filter((each) => each !== world)
  return makeBundle({ ...room, worlds }, tell(worlds, { type: 'left', name: iworldName(world) }))
}

export default chat.universe<Room>({ worlds: [], recent: [] }, { onNew: join, onMsg: relay, onDisconnect: leave })
