// One game, from its start: the players side by side, and with them any universe and bots.
import { ProblemError, wrongExport } from '../../../compile/problem.js'
import { counted, messageOf } from '../../../core/text/show.js'
import { makeSecret } from '../../../core/text/names.js'
import type { Dial } from '../../../core/wire/frames.js'
import type { Crowd } from '../../../editor/export/contents.js'
import { outOfReach } from '../../../editor/export/plan.js'
import { located } from '../../../editor/inside/load.js'
import { isUniverse } from '../../../universe/program.js'
import { type PageServices, services } from '../../../world/browser/options.js'
import { isWorld } from '../../../world/program.js'
import type { LinkStatus } from '../../../world/runtime/net/uplink.js'
import { makePlayerPane } from '../../site/game/page/player-pane.js'
import { namesFor, playersFor } from '../../site/game/page/players.js'
import { HERE, hostLocally } from './local-universe.js'
import type { Loaded } from './unpack.js'

export interface TableEvents {
  /** Something that the players should know. */
  say(words: string, kind?: 'passing'): void
  playAgain(): void
}

export interface Table {
  focus(): void
  clear(): Promise<void>
}

/** What answers a world that registers, in a file with no universe. */
const dialNobody: Dial = (_hello, world) => {
  queueMicrotask(() => world.heard(['bye', 'refused', outOfReach()]))
  return { write() {}, close() {} }
}

export function setTable(
  element: HTMLElement,
  { world, universe, bot }: Loaded,
  crowd: Crowd,
  events: TableEvents,
): Table {
  if (universe !== undefined && !isUniverse(universe))
    throw new ProblemError([wrongExport('universe.ts', 'a universe, made with universe', universe)])
  const players = playersFor(world, crowd.players)
  const names = namesFor(players, undefined)
  let isCleared = false
  let leftOut = 0
  const say = (words: string, kind?: 'passing'): void => (isCleared ? undefined : events.say(words, kind))
  const turnedAway = (): void => say(`This game had no place for ${counted(++leftOut, 'bot')}.`, 'passing')
  const local = universe === undefined ? undefined : hostLocally(universe, { failed: say, turnedAway })

  /** Bots come once every player has had an answer, so that they take nobody's place. */
  const unanswered = new Set(players.keys())
  function follow(player: number, { phase }: LinkStatus): void {
    if (phase === 'connecting' || !unanswered.delete(player) || unanswered.size > 0 || isCleared || !isWorld(bot))
      return
    try {
      for (let number = 1; number <= crowd.bots; number++) local?.addBot(bot, crowd.bots > 1 ? `Bot ${number}` : 'Bot')
    } catch (error) {
      say(`The bot could not start. ${messageOf(error)}`)
    }
  }

  // No universe outlives the page. With a version of its own, no world tries to go on from before a reload.
  const from: PageServices = {
    version: makeSecret(),
    dial: local?.dial ?? dialNobody,
    locate: async (fault) => located(fault),
  }
  const panes = players.map(({ page }, player) =>
    makePlayerPane(
      page,
      { ...(local && HERE), name: names[player], onStatus: (status) => follow(player, status), [services]: from },
      { label: players.length > 1 ? names[player] : undefined, isHopeless: false, playAgain: () => events.playAgain() },
    ),
  )
  element.replaceChildren(...panes.map((pane) => pane.element))
  for (const pane of panes) void pane.play()
  return {
    focus: () => panes[0]?.focus(),
    async clear() {
      isCleared = true
      element.replaceChildren()
      await Promise.all(panes.map((pane) => pane.leave()))
      local?.close()
    },
  }
}
