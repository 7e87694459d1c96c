// What may come out of QuickJS. A student's code can change anything in there, so none of it is taken on trust.
import * as t from 'io-ts'
import { DEEPEST, findNonJson, type Message } from '../../../core/protocol/message.js'

const Json = new t.Type<Message>(
  'Json',
  (value): value is Message => findNonJson(value, DEEPEST) === undefined,
  (value) => t.success(value as Message),
  t.identity,
)

const Seed = t.type({ seed: t.tuple([t.number, t.number, t.number, t.number]) })

export const Faulted = t.type({
  fault: t.intersection([
    t.type({ blame: t.keyof({ program: null, sender: null }), clause: t.string, message: t.string, stack: t.string }),
    t.partial({ handlerText: t.string, stopped: t.boolean }),
  ]),
})

/** What can be seen of a program from outside. `handlers` has the text of each clause that is a function. */
export const Facts = t.type({
  tickRate: t.refinement(t.number, (seconds) => seconds > 0),
  madeAt: t.string,
  handlers: t.record(t.string, t.string),
})
export type Facts = t.TypeOf<typeof Facts>

export const Outcome = t.type({
  moment: t.intersection([
    t.type({
      stopped: t.boolean,
      ticking: t.boolean,
      open: t.boolean,
      seed: Seed,
      ticksLeft: t.union([t.number, t.null]),
    }),
    t.partial({ awaited: t.array(t.string) }),
  ]),
  /** Whether the state is the very one that it was. */
  isSame: t.boolean,
  runs: t.array(t.type({ to: t.array(t.string), message: Json })),
  disconnects: t.array(t.string),
  notes: t.array(t.string),
})
export type Outcome = t.TypeOf<typeof Outcome>

export const BotOutcome = t.intersection([
  t.type({ next: t.union([t.type({ packed: Json }), t.type({ kept: t.number })]), isOver: t.boolean }),
  t.partial({ message: Json }),
])
export type BotOutcome = t.TypeOf<typeof BotOutcome>
