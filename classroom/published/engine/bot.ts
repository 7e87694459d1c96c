// A published bot, as a world of our own whose every handler asks QuickJS.
import * as E from 'fp-ts/lib/Either.js'
import { FaultError } from '../../../core/program/fault.js'
import { type Seed, wordsOfSeed } from '../../../core/program/seed.js'
import { emptyImage } from '../../../world/image/index.js'
import { makePackage } from '../../../world/package.js'
import { type AnyWorld, bigBang } from '../../../world/program.js'
import type { WorldEvent } from '../../../world/step.js'
import { BotOutcome } from './answers.js'
import type { Loaded } from './loaded.js'
import type { Request } from './requests.js'

/** Its state is plain data, and so outlives a restart, whenever the student's is. */
type State = Pick<BotOutcome, 'next' | 'isOver'> & { readonly unstorable?: () => void }

/** In each period, a game's bots together have this many steps' time. They take no turns, so nothing else bounds them. */
const SHARE = { steps: 2, milliseconds: 1000 }

export function botIn(bot: Loaded): AnyWorld {
  const { stepMilliseconds } = bot.budgets
  let period = { began: 0, spent: 0 }

  function ask(clause: string, request: Request): unknown {
    const began = performance.now()
    if (began - period.began > Math.max(SHARE.milliseconds, period.spent * 2)) period = { began, spent: 0 }
    if (period.spent > stepMilliseconds * SHARE.steps)
      throw new FaultError(bot.blame(clause, "this game's bots need more time than the server can give them."))
    const answer = bot.ask({ account: 'bots', request, clause, codec: BotOutcome })
    period.spent += performance.now() - began
    if (E.isLeft(answer)) throw new FaultError(answer.left)
    const { next, isOver, message } = answer.right
    const state: State = 'kept' in next ? { next, isOver, unstorable() {} } : { next, isOver }
    return message === undefined ? state : makePackage(state, message)
  }

  const step = (clause: string, { next }: State, event: WorldEvent): State =>
    ask(clause, ['stepBot', { from: next, event }]) as State

  const ticks = {
    onTick: (state: State) => step('onTick', state, { type: 'tick' }),
    tickRate: bot.tickRate,
  }
  return bigBang<State>((seed: Seed) => ask('initial', ['startBot', { seed: wordsOfSeed(seed) }]) as State, {
    toDraw: () => emptyImage,
    onConnect: (state, me) => step('onConnect', state, { type: 'connect', me }),
    onReceive: (state, message) => step('onReceive', state, { type: 'receive', message }),
    stopWhen: ({ isOver }) => isOver,
    ...('onTick' in bot.facts.handlers && ticks),
  }) as AnyWorld
}
