// How a step calls the student's functions, and what it says when one of them goes wrong.
import * as E from 'fp-ts/lib/Either.js'
import { type Codec, isCodec } from '../protocol/codec-shape.js'
import { checkValue, decodeMessage, encodeMessage } from '../protocol/codec.js'
import { type Fault, FaultError } from './fault.js'
import { deepFreeze, isMutationError } from './freeze.js'
import type { Message } from '../protocol/message.js'
import { describeMismatch } from '../protocol/mismatch.js'
import { fitsUnchanging } from '../protocol/quick-check.js'
import { wiringOf } from './program.js'
import { messageOf, show } from '../text/show.js'
import { type Seed, withRandom } from './seed.js'

export type Handler = (...args: never[]) => unknown

/** One call of one clause's function. */
export interface Call {
  readonly program: object
  readonly clause: string
  readonly handler: Handler
  readonly args: readonly unknown[]
}

/** The name the student gave the function, or else its clause's. */
const nameOf = ({ handler, clause }: Call): string => handler.name || clause

/** The same, in a sentence that has just named the clause. */
export const subjectOf = (call: Call): string => (nameOf(call) === call.clause ? 'the function' : nameOf(call))

export const describeCall = (call: Call): string =>
  `The call was ${nameOf(call)}(${call.args.map((arg) => show(arg, 200)).join(', ')}).`

/** The fault of a handler that finished, but with something wrong. */
export function wrongResult(call: Call, problem: string): Fault {
  return {
    blame: 'program',
    clause: call.clause,
    message: `${call.clause}: ${problem}\n${describeCall(call)}`,
    stack: wiringOf(call.program).madeAt,
    handlerText: String(call.handler),
  }
}

/** onTick: expects moveBall to produce the next state, but it produced nothing (undefined). */
export function producedWrong(call: Call, expected: string, result: unknown): Fault {
  const given = result === undefined ? 'nothing (undefined)' : show(result)
  return wrongResult(call, `expects ${subjectOf(call)} to produce ${expected}, but it produced ${given}.`)
}

/** Makes the call, catching whatever it throws. Where guard.ts has put a guard, a call that goes on too long is stopped. */
export const run = (call: Call): E.Either<Fault, unknown> => globalThis.__guard?.watch(call, attempt) ?? attempt(call)

function attempt(call: Call): E.Either<Fault, unknown> {
  try {
    return E.right((call.handler as (...args: readonly unknown[]) => unknown)(...call.args))
  } catch (error) {
    // A handler that calls the student's functions in turn, as the referee's do, has worded the fault already.
    if (error instanceof FaultError) return E.left(error.fault)
    const problem = isMutationError(error)
      ? `tried to change a state or a message. These are frozen: a handler makes a new value. (${messageOf(error)})`
      : `threw an error: ${messageOf(error)}`
    const fault = wrongResult(call, `${subjectOf(call)} ${problem}`)
    const thrownAt = error instanceof Error ? error.stack : undefined
    return E.left(
      thrownAt === undefined ? fault : { ...fault, stack: `${thrownAt}\n${fault.stack}`, handlerText: undefined },
    )
  }
}

/** A codec may have the student's loops in it too. If it was stopped in one, that is what went wrong. */
const unlessStopped = (call: Call, fault: Fault): E.Either<Fault, never> =>
  E.left(globalThis.__guard?.faultIn(call) ?? fault)

/** Calls the handler for an event, with Math.random drawing from `seed`. Gives its answer, and the seed to use next. */
export const answerTo = (call: Call, seed: Seed): readonly [E.Either<Fault, unknown>, Seed] =>
  withRandom(seed, () => run(call))

/** Asks a yes-or-no clause such as stopWhen about a state. `otherwise` is the answer when there is no such clause. */
export function ask(
  program: object,
  clause: string,
  handler: Handler | undefined,
  state: unknown,
  otherwise: boolean,
): E.Either<Fault, boolean> {
  if (handler === undefined) return E.right(otherwise)
  const call: Call = { program, clause, handler, args: [state] }
  const answer = run(call)
  if (E.isLeft(answer) || typeof answer.right === 'boolean') return answer as E.Either<Fault, boolean>
  return E.left(producedWrong(call, 'true or false', answer.right))
}

/** Accepts what `call` produced as the next state: it is something, it passes checkWith, and from now on it is frozen. */
export function acceptState<S>(call: Call, state: unknown, checkWith: Handler | Codec | undefined): E.Either<Fault, S> {
  if (state === undefined || state instanceof Promise) {
    // A rejected promise that nobody looks at would end the whole process.
    void state?.catch(() => {})
    return E.left(producedWrong(call, 'the next state', state))
  }
  deepFreeze(state)
  const refuse = (why: string): E.Either<Fault, S> =>
    unlessStopped(
      call,
      wrongResult(call, `${subjectOf(call)} produced ${show(state, 200)}, which fails checkWith.${why}`),
    )

  if (isCodec(checkWith)) {
    const unfit = fitsUnchanging(checkWith, state) ? undefined : checkValue(checkWith, state)
    return unfit === undefined ? E.right(state as S) : refuse(`\n${describeMismatch('state', unfit)}`)
  }
  const passes = ask(call.program, 'checkWith', checkWith, state, true)
  if (E.isLeft(passes)) return passes
  return passes.right ? E.right(state as S) : refuse('')
}

/** Turns a message that `call` sent into the JSON that travels. */
export function acceptOutgoing(call: Call, message: unknown, to: string): E.Either<Fault, Message> {
  const { outgoing } = wiringOf(call.program)
  const encoded = encodeMessage(outgoing, message)
  if (E.isRight(encoded)) return encoded
  const problem = outgoing === undefined ? 'cannot be sent' : 'does not fit the protocol'
  const opening = `${subjectOf(call)} made a message for ${to} that ${problem}: ${show(message)}`
  return unlessStopped(call, wrongResult(call, `${opening}\n${describeMismatch('message', encoded.left)}`))
}

/** Turns a message that arrived into the value for `clause`. One that does not fit is its sender's fault. */
export function acceptIncoming(
  program: object,
  clause: string,
  message: unknown,
  from: string,
): E.Either<Fault, unknown> {
  const { incoming, madeAt } = wiringOf(program)
  globalThis.__guard?.restart()
  const decoded = decodeMessage(incoming, message)
  if (E.isRight(decoded)) return E.right(deepFreeze(decoded.right))
  const opening = `${clause}: refused a message from ${from} that does not fit the protocol: ${show(message)}`
  const decoding: Call = { program, clause, handler: decodeMessage, args: [message] }
  return unlessStopped(decoding, {
    blame: 'sender',
    clause,
    message: `${opening}\n${describeMismatch('message', decoded.left)}`,
    stack: madeAt,
  })
}
