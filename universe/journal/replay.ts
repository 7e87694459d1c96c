import * as E from 'fp-ts/lib/Either.js'
import { describeFault, type Fault } from '../../core/program/fault.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import { unpack } from '../../core/protocol/plain-data.js'
import { PlainError } from '../../core/text/plain-error.js'
import { seedOfWords } from '../../core/program/seed.js'
import { eventLabel } from '../../core/text/events.js'
import type { Runner } from '../runner.js'
import type { UniverseAttempt, UniverseEvent, UniverseMoment } from '../step.js'
import { faultyStep, type Transition, takeStep } from '../room-rules.js'
import { type Fingerprinter, fingerprinter } from './fingerprint.js'
import { type Entry, faultOfStop, type Header } from './format.js'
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
  /** Plays the entries as they are asked for. It throws Diverged at the first step that comes out differently. */
  readonly steps: Generator<Replayed, void>
  /** To go on with, if the room goes on. */
  readonly fingerprint: Fingerprinter
}

/** The journal is sound, but the universe no longer does what it says. The message is half a sentence. */
export class Diverged extends PlainError {}

const WHY = 'the code has changed, or a handler depends on something besides its arguments, such as the time'

/** Plays a journal through the same step that wrote it. */
export function replay(runner: Runner, journal: JournalReader, from?: Bookmark): Replay {
  const fingerprint = fingerprinter()
  const start = startOf(runner, journal.header)
  if (E.isLeft(start) || fingerprint(start.right) !== journal.header.check) {
    throw new Diverged(`step 0, the initial state, is not what it was: ${WHY}`)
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
        // However long the run is, whoever is replaying can take a break.
        if (left > 1) yield { entry, moment, number }
      }
      const event = eventOf(entry)
      const fault = faultOf(entry)
      let step = event && (fault === undefined ? takeStep(runner, moment, event) : faultyStep(moment, event, fault))
      if (step !== undefined && 'check' in entry) {
        let check = fingerprint(step.outcome)
        for (let { former } = runner; former !== undefined && check !== entry.check; former = former.former) {
          step = takeStep(former, moment, step.event)
          check = fingerprint(step.outcome)
        }
        number++
        moment = step.outcome.moment
        if (check !== entry.check) {
          const what = step.event.type === 'tick' ? 'a tick' : eventLabel(step.event, 60)
          const which = `step ${number} (line ${journal.position.lines}: ${what})`
          if (step.fault?.stopped)
            throw new Diverged(`${which} did not end. ${describeFault(step.fault).replace(/\.$/, '')}`)
          throw new Diverged(`${which} no longer gives the same state and mail: ${WHY}`)
        }
      }
      yield { entry, step, moment, number }
    }
  }
  return { first, steps: steps(), fingerprint }
}

/** The first moment of a room with this header. */
export function startOf(runner: Runner, { seed, from }: Pick<Header, 'seed' | 'from'>): UniverseAttempt<unknown> {
  if (from === undefined) return runner.start(seedOfWords(seed))
  return runner.adopt(unpack(from.moment) as UniverseMoment<unknown>)
}

const NOT_KEPT = '…'

/** The fault of a step that is not to be taken again. */
function faultOf(entry: Entry): Fault | undefined {
  if (entry.type !== 'refused') return 'stopped' in entry && entry.stopped ? faultOfStop(entry.stopped) : undefined
  const message = `onMsg: refused a message from ${entry.world} that does not fit the protocol. The journal does not keep it.`
  return { blame: 'sender', clause: 'onMsg', message, stack: '' }
}

function eventOf(entry: Entry): UniverseEvent | undefined {
  switch (entry.type) {
    case 'message':
      return { type: 'message', world: entry.world as IWorld, message: entry.message as Message }
    case 'refused':
      return { type: 'message', world: entry.world as IWorld, message: NOT_KEPT }
    case 'new':
    case 'disconnect':
      return { type: entry.type, world: entry.world as IWorld }
    case 'tick':
      return { type: 'tick' }
    default:
      return undefined
  }
}
