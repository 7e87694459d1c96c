// The simplest chat room: whatever is said goes to everyone. It carries no whispers.
import { type Bundle, type IWorld, iworldName, makeBundle, makeMail } from 'teachpack'
import { chat, type News, type Request } from '../protocol'

/** Everyone who is here. */
type Room = readonly IWorld[]

function relay(room: Room, world: IWorld, request: Request): Bundle<Room, News> {
  if (request.type === 'whisper') return makeBundle(room, [makeMail(world, { type: 'unheard', name: request.to })])
  const news: News = { type: 'said', from: iworldName(world), text: request.text }
  const mails = room.map((each) => makeMail(each, news))
  return makeBundle(room, mails)
}

export default chat.universe<Room>([], {
  onNew: (room, world) => [...room, world],
  onMsg: relay,
  onDisconnect: (room, world) => room.filter((each) => each !== world),
})
