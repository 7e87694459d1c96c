// A world that plays one game of Spoons by itself.
import { act, type Bot, BOT_TICK, isDone, newBot, notice } from './bot/strategy'
import { spoons } from './rules/protocol'
import { drawScreen } from './view/picture'
import { FIRST_SCREEN } from './view/screen'

export default spoons.bigBang<Bot>(newBot, {
  toDraw: (bot) => drawScreen({ ...FIRST_SCREEN, table: bot.table }),
  onReceive: notice,
  onTick: act,
  tickRate: BOT_TICK,
  stopWhen: isDone,
})
