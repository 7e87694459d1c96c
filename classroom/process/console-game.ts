import type { ConsoleGame } from '../console/console-game.js'
import { codeIn } from '../console/room-id.js'
import type { GameInfo } from '../games/loaded-game.js'
import type { Supervisor } from './supervisor.js'

/** A game as the console sees it. */
export const consoleGame = ({ name, title, hasBot }: GameInfo, supervisor: Supervisor): ConsoleGame => ({
  name,
  title,
  hasBot,
  ask: async (method, ...args) => (await (await supervisor.calls()).desk(method, args)) as never,
  unlessHeldUp: (ask) => supervisor.unlessHeldUp(ask),
  trouble: () => supervisor.trouble(),
  lists: (id) => supervisor.listings.withCode(codeIn(id))?.id === id,
})
