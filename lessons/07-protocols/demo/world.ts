// Run this with two players. It can say only three things.
import { makePackage } from 'teachpack'
import { chat, type News } from '../protocol'
import { drawChat } from '../window'

const PHRASES = ['Hello!', 'How is it going?', 'All my checks pass.']

export default chat.bigBang<readonly News[]>([], {
  toDraw: (heard) => drawChat(heard, 'Press 1, 2 or 3'),
  onKey(heard, key) {
    const text = PHRASES[Number(key) - 1]
    return text === undefined ? heard : makePackage(heard, { type: 'say', text })
  },
  onReceive: (heard, news) => [...heard, news].slice(-8),
})
