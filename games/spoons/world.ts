// A person at the Spoons table, playing or watching.
import { spoons } from './rules/protocol'
import { actionOfKey } from './view/controls'
import { actionAt, drawScreen } from './view/picture'
import { FIRST_SCREEN, hear, perform, type Screen } from './view/screen'
import { changeInWords } from './view/speech'

export default spoons.bigBang<Screen>(FIRST_SCREEN, {
  toDraw: drawScreen,
  toSay: changeInWords,
  onReceive: hear,
  onKey: (screen, key) => perform(screen, actionOfKey(screen, key)),
  onMouse: (screen, x, y, kind) => (kind === 'button-down' ? perform(screen, actionAt(screen, x, y)) : screen),
  onResize: (screen, width, height) => ({ ...screen, width, height }),
  onDisconnect: (screen, reason) => ({ ...screen, lost: reason }),
  touchKeys: false,
})
