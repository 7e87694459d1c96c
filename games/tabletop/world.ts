// A player at a tabletop. The page (page.ts) turns drags, menus and forms into events for this world.
import { iworldName } from 'teachpack'
import { drawOverview } from './picture'
import { hear, loseTable, NO_VIEW, type View } from './player'
import { tabletop } from './protocol'

export default tabletop.bigBang<View>(NO_VIEW, {
  toDraw: drawOverview,
  onConnect: (view, me) => ({ ...view, suggestedName: iworldName(me) }),
  onReceive: hear,
  onDisconnect: loseTable,
})
