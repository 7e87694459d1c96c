import * as E from 'fp-ts/lib/Either.js'
import { FaultError } from '../../core/program/fault.js'
import type { Image } from '../../core/kind.js'
import type { Message } from '../../core/protocol/message.js'
import { show } from '../../core/text/show.js'
import { drawWorld } from '../../world/draw.js'
import { soundsOfChange } from '../../world/play.js'
import type { Sound } from '../../world/sound/sound.js'
import { type Programs, namesIn, type Program, type WorldRunner, clientOf, type Worlds } from './programs.js'
import type { MoveLog } from './move-log.js'
import { locate } from './locate.js'
import { type Network, clientAt } from './network.js'
import { type Snapshot, snapshotOf } from './snapshot.js'
import type { Trace } from '../diagram/trace.js'

/** How a simulation ended, and everything on the way there. A `step` is an index into the trace. */
export interface Run<U = Program, W = Worlds> extends Snapshot<U, W> {
  readonly trace: Trace
  /** Every state just after a step. */
  readonly at: (step: number) => Snapshot<U, W>
  /** A world's picture just after a step: by default, the last. */
  readonly picture: (world: keyof W & string, step?: number) => Image
  /** The sounds that a world's toPlay gave, in order. */
  readonly sounds: (world: keyof W & string) => readonly Sound[]
  /** The messages that the universe sent a world, in order, as the JSON that travelled. */
  readonly sentTo: (world: keyof W & string) => readonly Message[]
  /** The messages that a world sent. */
  readonly sentBy: (world: keyof W & string) => readonly Message[]
}

/** `starts` is how many steps at the head of the trace are not moves, and `last` is the network at its end. */
export function makeRun(programs: Programs, trace: Trace, starts: number, moves: MoveLog, last: Network): Run {
  const names = namesIn(programs)
  const after = (caller: string, step: number): Network => {
    const index = step < 0 ? trace.length + step : step
    if (index === trace.length - 1) return last
    if (Number.isInteger(step) && index in trace) return moves.after(Math.max(0, index + 1 - starts))
    throw new RangeError(`${caller}: expects a step from 0 to ${trace.length - 1}, but was given ${show(step)}.`)
  }
  const messages = (caller: string, world: string, isWanted: (from: string, to: string) => boolean): Message[] => {
    clientOf(caller, names, world)
    return trace.flatMap(({ who, sent }) => sent.filter(({ to }) => isWanted(who, to)).map(({ message }) => message))
  }

  const questions: Pick<Run, 'at' | 'picture' | 'sounds' | 'sentTo' | 'sentBy'> = {
    at: (step) => snapshotOf(programs, after('at', step)),
    picture(world, step = -1) {
      const client = clientOf('picture', names, world)
      const picture = drawWorld(
        (programs.worlds[client] as WorldRunner).program,
        clientAt(after('picture', step), client).moment,
      )
      if (E.isLeft(picture)) throw new FaultError(locate(picture.left))
      return picture.right
    },
    sounds(world) {
      const client = clientOf('sounds', names, world)
      const { program } = programs.worlds[client] as WorldRunner
      const momentAfter = (step: number) => clientAt(after('sounds', step), client).moment
      return trace.flatMap(({ who, event }, step) => {
        if (who !== world || event.type === 'start') return []
        const sounds = soundsOfChange(program, momentAfter(step - 1), momentAfter(step))
        if (E.isLeft(sounds)) throw new FaultError(locate(sounds.left))
        return sounds.right
      })
    },
    sentTo: (world) => messages('sentTo', world, (_, to) => to === world),
    sentBy: (world) => messages('sentBy', world, (from) => from === world),
  }
  // The functions are not enumerable, so that two runs print and compare as plain data.
  const run = { ...snapshotOf(programs, last), trace }
  for (const [name, value] of Object.entries(questions)) Object.defineProperty(run, name, { value })
  return run as Run
}
