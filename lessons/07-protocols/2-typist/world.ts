import { makePackage } from 'teachpack'
import { chat, LONGEST, type News, type Request } from '../protocol'
import { drawChat, isTypable } from '../window'

/** What must this world remember? Put your own data definition here. */
type Typist = null

export default chat.bigBang<Typist>(null, {
  toDraw: () => drawChat([], ''),
})
