import * as E from 'fp-ts/lib/Either.js'
import { ProblemError } from '../../../compile/problem.js'
import { liveSeed } from '../../../core/program/seed.js'
import { isModule } from '../../../editor/sandbox/library-names.js'
import type { Linked } from '../../../editor/sandbox/parcel.js'
import type { AnyWorld } from '../../../world/program.js'
import { startWorld } from '../../../world/step.js'
import { botIn } from './bot.js'
import type { Engine } from './engine.js'
import { Loaded } from './loaded.js'
import { Machine, type MachineOptions } from './machine.js'
import { type PublishedRunner, runnerIn } from './runner.js'

/** The parts of a published game that run on the server. */
export interface ServerCode {
  /** Changes whenever the game does. */
  readonly edition: string
  readonly universe: Linked
  readonly bot?: Linked
}

export interface GameInEngine {
  readonly universe: Loaded
  readonly runner: PublishedRunner
  readonly bot?: AnyWorld
}

/** Gives a game a machine of its own. Rejects with a ProblemError if it does not load. */
export async function loadGame(engine: Engine, code: ServerCode, options: MachineOptions): Promise<GameInEngine> {
  const needsModules = [code.universe, code.bot].some((linked) => linked?.libraries.some(isModule))
  const machine = await Machine.open(engine, needsModules, options)
  const universe = new Loaded(machine, 'universe', code.universe, options)
  const bot = code.bot && botIn(new Loaded(machine, 'bot', code.bot, options))
  return { universe, runner: runnerIn(universe, code.edition), bot }
}

/** Throws a ProblemError if the universe or the bot has no first state. */
export function tryOut({ runner, bot }: GameInEngine): void {
  const first = E.flatMap(runner.start(liveSeed()), () =>
    bot === undefined ? E.right({}) : startWorld(bot, liveSeed()),
  )
  if (E.isLeft(first))
    throw new ProblemError([{ kind: 'clause', message: first.left.message, place: first.left.place }])
}
