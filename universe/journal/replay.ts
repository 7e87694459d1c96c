import * as E from 'fp-ts/lib/Either.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import { PlainError } from '../../core/text/plain-error.js'
import { seedOfWords } from '../../core/program/seed.js'
import { eventLabel } from '../../core/text/events.js'
import type { Runner } from '../runner.js'
import type { UniverseEvent, UniverseMoment } from '../step.js'
import { type Transition, takeStep } from '../room-rules.js'
import { type Fingerprinter, fingerprinter } from './fingerprint.js'
import type { Entry } from './format.js'
import type { JournalReader, Position } from './read.js'

/** An entry played again. One that the handlers saw has a `step`. */
export interface Replayed {
  readonly entry: Entry
  readonly step?: Transition<unknown>
  /** The room after it, and how many steps there have been. */
  readonly moment: UniverseMoment<unknown>
  readonly number: number
}

/** A place to take a replay up again: just after step `number`. */
export interface Bookmark {
  readonly number: number
  readonly moment: UniverseMoment<unknown>
  readonly position: Readonly<Position>
}

export interface Replay {
  readonly first: UniverseMoment<unknown>
  /** Plays the entries as they are asked for. It throws a PlainError at the first step that comes out differently. */
  readonly steps: Generator<Replayed, void>
  /** To go on with, if the room goes on. */
  readonly fingerprint: Fingerprinter
}

/** A long run of idle ticks is yielded in parts of this many, so that whoever is replaying can take a break. */
const IDLE_PART = 32

const WHY = 'the code has changed, or a handler depends on something besides its arguments, such as the time'

/** Plays a journal through the same step that wrote it. */
export function replay(runner: Runner, journal: JournalReader, from?: Bookmark): Replay {
  const fingerprint = fingerprinter()
  const start = runner.start(seedOfWords(journal.header.seed))
  if (E.isLeft(start) || fingerprint(start.right) !== journal.header.check) {
    throw new PlainError(`step 0, the initial state, is not what it was: ${WHY}`)
  }
  const first = start.right.moment

  function* steps(): Generator<Replayed, void> {
    let moment = from?.moment ?? first
    let number = from?.number ?? 0
    for (const entry of journal.entries(from?.position)) {
      for (let left = entry.type === 'idle' ? entry.count : 0; left > 0; left--) {
        const { outcome } = takeStep(runner, moment, { type: 'tick' })
        fingerprint(outcome)
        moment = outcome.moment
        if (left % IDLE_PART === 0) yield { entry, moment, number }
      }
      const event = eventOf(entry)
      const step = event && takeStep(runner, moment, event)
      if (step !== undefined && 'check' in entry) {
        number++
        moment = step.outcome.moment
        if (fingerprint(step.outcome) !== entry.check) {
          const what = step.event.type === 'tick' ? 'a tick' : eventLabel(step.event, 60)
          const which = `step ${number} (line ${journal.position.lines}: ${what})`
          throw new PlainError(`${which} no longer gives the same state and mail: ${WHY}`)
        }
      }
      yield { entry, step, moment, number }
    }
  }
  return { first, steps: steps(), fingerprint }
}

function eventOf(entry: Entry): UniverseEvent | undefined {
  switch (entry.type) {
    case 'message':
      return { type: 'message', world: entry.world as IWorld, message: entry.message as Message }
    case 'new':
    case 'disconnect':
      return { type: entry.type, world: entry.world as IWorld }
    case 'tick':
      return { type: 'tick' }
    default:
      return undefined
  }
}
