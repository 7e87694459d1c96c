import { type Bundle, type IWorld, iworldName, makeBundle, makeMail } from 'teachpack'
import { chat, type News, type Request } from '../protocol'

/** What must the room remember? Put your own data definition here. */
type Room = null

export default chat.universe<Room>(null, {})
