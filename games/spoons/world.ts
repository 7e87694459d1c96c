// A person at the Spoons table, playing or watching.
import { spoons } from './rules/protocol'
import { actionOfKey } from './view/controls'
import { actionAt, drawScreen } from './view/picture'
import { FIRST_SCREEN, hear, perform, type Screen } from './view/screen'

export default spoons.bigBang<Screen>(FIRST_SCREEN, {
  toDraw: drawScreen,
  onReceive: hear,
  onKey: (screen, key) =>
    screen.table === null ? screen : perform(screen, actionOfKey(screen.table, screen.chosen, key)),
  onMouse: (screen, x, y, kind) => (kind === 'button-down' ? perform(screen, actionAt(screen, x, y)) : screen),
  onResize: (screen, width, height) => ({ ...screen, width, height }),
  onDisconnect: (screen, reason) => ({ ...screen, lost: reason }),
})
