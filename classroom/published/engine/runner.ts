// The runner of a published universe. The room host uses it as it does any other, but never sees a state.
import * as E from 'fp-ts/lib/Either.js'
import { type Seed, seedOfWords, wordsOfSeed } from '../../../core/program/seed.js'
import type { IWorld } from '../../../core/protocol/iworld.js'
import { CLAUSE_FOR, type Runner } from '../../../universe/runner.js'
import type { UniverseAttempt, UniverseEvent, UniverseMoment, UniverseOutcome } from '../../../universe/step.js'
import { Outcome } from './answers.js'
import type { Loaded } from './loaded.js'
import { LARGEST_ANSWER } from './machine.js'
import type { StateName } from './requests.js'

/** Stands for a state that is in QuickJS. It shows nothing, so a journal's fingerprints are those of the mail. */
class Held {
  readonly #name: StateName

  constructor(name: StateName) {
    this.#name = name
  }

  name(): StateName {
    return this.#name
  }
}

export interface PublishedRunner extends Runner {
  /** Lets go of the state of a room that takes no more steps. */
  release(moment: UniverseMoment<unknown>): void
}

const MOST_NOTES = 20

/** A room's steps must be taken one after another: only its latest state is kept. */
export function runnerIn(universe: Loaded, edition: string): PublishedRunner {
  const { handlers } = universe.facts
  let rooms = 0

  function start(seed: Seed): UniverseAttempt<unknown> {
    const room = ++rooms
    const request = ['start', { room, seed: wordsOfSeed(seed) }] as const
    const answer = universe.ask({ account: room, request, clause: 'initial', codec: Outcome })
    if (E.isLeft(answer)) universe.machine.settle(room)
    return E.map((outcome: Outcome) => outcomeOf(outcome, new Held({ room, number: 0 }), new Set()))(answer)
  }

  function step({ state, worlds, ...rest }: UniverseMoment<unknown>, event: UniverseEvent): UniverseAttempt<unknown> {
    const from = (state as Held).name()
    const request = ['step', { from, moment: { ...rest, worlds: [...worlds] }, event }] as const
    const clause = CLAUSE_FOR[event.type]
    const answer = universe.ask({ account: from.room, request, clause, codec: Outcome })
    if (E.isRight(answer) && mailIn(answer.right) > LARGEST_ANSWER)
      return E.left(universe.faultOf(clause, { why: 'size' }))
    return E.map((outcome: Outcome) => {
      const present = new Set(worlds)
      if (event.type === 'new') present.add(event.world)
      if (event.type === 'disconnect') present.delete(event.world)
      return outcomeOf(outcome, outcome.isSame ? state : new Held({ ...from, number: from.number + 1 }), present)
    })(answer)
  }

  return {
    tickRate: universe.tickRate,
    edition,
    hidesState: true,
    canClose: 'isOpen' in handlers,
    canWait: 'waitsFor' in handlers,
    start,
    step,
    adopt: () => E.left(universe.blame('initial', 'a published game goes on from no other code’s state.')),
    blame: (event, problem) => universe.blame(CLAUSE_FOR[event], problem),
    text: () => E.right(undefined),
    release({ state }) {
      const { room } = (state as Held).name()
      universe.machine.ask(room, ['release', { room }])
      universe.machine.settle(room)
    },
  }
}

const mailIn = ({ runs }: Outcome): number =>
  runs.reduce((total, { to, message }) => total + to.length * JSON.stringify(message).length, 0)

/** Who is in the room is worked out here. Nobody else can be sent mail, or dropped. */
function outcomeOf(outcome: Outcome, state: unknown, worlds: Set<IWorld>): UniverseOutcome<unknown> {
  const { stopped, ticking, open, awaited, seed, ticksLeft } = outcome.moment
  const isHere = (world: string): world is IWorld => worlds.has(world as IWorld)
  const mails = outcome.runs.flatMap(({ to, message }) => to.filter(isHere).map((world) => ({ to: world, message })))
  const disconnects = [...new Set(stopped ? [...outcome.disconnects, ...worlds] : outcome.disconnects)].filter(isHere)
  for (const world of disconnects) worlds.delete(world)
  const moment = { state, worlds, stopped, ticking, open, seed: seedOfWords(seed.seed), ticksLeft }
  return {
    moment: awaited === undefined ? moment : { ...moment, awaited: awaited as IWorld[] },
    mails,
    disconnects,
    notes: outcome.notes.slice(0, MOST_NOTES).map((note) => note.slice(0, 500)),
  }
}
