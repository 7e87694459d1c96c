// A world that plays one game of Spoons by itself.
import { drawScreen } from './view/picture'
import { spoons } from './rules/protocol'
import { FIRST_SCREEN } from './view/screen'
import { act, type Bot, BOT_TICK, isDone, newBot, notice } from './bot/strategy'

export default spoons.bigBang<Bot>(newBot, {
  toDraw: (bot) => drawScreen({ ...FIRST_SCREEN, table: bot.table }),
  onReceive: notice,
  onTick: act,
  tickRate: BOT_TICK,
  stopWhen: isDone,
})
