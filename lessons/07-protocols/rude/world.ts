// A world made with plain bigBang knows no protocol, so nothing stops it from sending nonsense.
import { bigBang, makePackage } from 'teachpack'
import { drawChat } from '../window'

export default bigBang<null>(null, {
  toDraw: () => drawChat([], 'Press the space bar to say a number'),
  onKey: (state, key) => (key === ' ' ? makePackage(state, { type: 'say', text: 42 }) : state),
})
