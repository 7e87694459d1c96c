// A universe or a bot that has been loaded into a machine. Whatever goes wrong in it is a fault with the student's line.
import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { ProblemError } from '../../../compile/problem.js'
import { locate, SourceMap } from '../../../compile/source-map.js'
import type { Fault } from '../../../core/program/fault.js'
import { counted } from '../../../core/text/show.js'
import { MEGABYTE } from '../../../editor/project/calls.js'
import type { Linked } from '../../../editor/sandbox/parcel.js'
import { Facts, Faulted } from './answers.js'
import { type Budgets, type Halt, LARGEST_ANSWER, type Machine } from './machine.js'
import type { Request, Role } from './requests.js'

export interface Asking<T> {
  /** Whose memory it uses. */
  readonly account: unknown
  readonly request: Request
  /** The clause to blame, if nothing says better. */
  readonly clause: string
  readonly codec: t.Type<T, unknown>
  readonly milliseconds?: number
}

/** A file's top may take this many steps' time. */
const LOADING_STEPS = 8
const LONGEST_MESSAGE = 4000

/** Nothing that is published ticks faster than this, in seconds. */
const SHORTEST_TICK = 1 / 120

/** How `attempt` in core/program/call.ts words what QuickJS throws when it is refused memory. */
const OUT_OF_MEMORY = /threw an error: (InternalError: out of memory|out of memory|null)$/m

export class Loaded {
  readonly facts: Facts
  readonly tickRate: number
  private readonly map: SourceMap
  private readonly script: string

  /** Throws a ProblemError if the program does not load. */
  constructor(
    readonly machine: Machine,
    role: Role,
    { code, map, entry }: Linked,
    readonly budgets: Budgets,
  ) {
    this.map = new SourceMap(code, map, (source) => source)
    this.script = `${role}.js`
    const milliseconds = budgets.stepMilliseconds * LOADING_STEPS
    const loaded = E.flatMap(machine.evaluate('files', code, this.script, milliseconds), () =>
      machine.ask('files', ['load', { role, entry }], milliseconds),
    )
    const facts = E.isRight(loaded) ? valueIn(loaded.right) : undefined
    if (!Facts.is(facts)) {
      const halt = E.isLeft(loaded) ? loaded.left : TAMPERED
      const message = halt.why === 'error' ? halt.message : `The top of a file ${this.wordsFor(halt, LOADING_STEPS)}`
      throw new ProblemError([{ kind: 'load', entry, message, place: this.map.placeInStack(halt.stack, this.script) }])
    }
    this.facts = facts
    this.tickRate = Math.max(facts.tickRate, SHORTEST_TICK)
  }

  ask<T>({ account, request, clause, codec, milliseconds }: Asking<T>): E.Either<Fault, T> {
    const answered = this.machine.ask(account, request, milliseconds)
    if (E.isLeft(answered)) return E.left(this.faultOf(clause, answered.left))
    const value = valueIn(answered.right)
    if (codec.is(value)) return E.right(value)
    if (!Faulted.is(answered.right)) return E.left(this.faultOf(clause, TAMPERED))

    const { blame, clause: blamed, message, stack, handlerText, stopped } = answered.right.fault
    const words = message.slice(0, LONGEST_MESSAGE).replace(OUT_OF_MEMORY, () => this.wordsFor({ why: 'memory' }))
    const isStopped = stopped === true || OUT_OF_MEMORY.test(message)
    const hasSender = 'event' in request[1] && 'message' in request[1].event
    const fault = {
      blame: hasSender ? blame : 'program',
      clause: blamed.slice(0, 100),
      message: words,
      stack,
      handlerText,
    }
    return E.left(this.located(isStopped ? { ...fault, stopped: true } : fault))
  }

  /** A fault of a clause's handler. `problem` follows the clause's name. */
  blame(clause: string, problem: string, stack = ''): Fault {
    const { handlers, madeAt } = this.facts
    const handlerText = this.map.placeInStack(stack, this.script) === undefined ? handlers[clause] : undefined
    const message = `${clause}: ${problem}`
    return this.located({ blame: 'program', clause, message, stack: `${stack}\n${madeAt}`, handlerText })
  }

  /** What depends on the machine's load or on other rooms is stored as stopped, so that no replay tries it again. */
  faultOf(clause: string, halt: Pick<Halt, 'why'> & Partial<Halt>): Fault {
    return { ...this.blame(clause, `the function ${this.wordsFor(halt)}`, halt.stack), stopped: true }
  }

  private wordsFor({ why, message }: Pick<Halt, 'why'> & Partial<Halt>, steps = 1): string {
    const { stepMilliseconds, roomBytes } = this.budgets
    switch (why) {
      case 'time':
        return `did not finish in ${counted((stepMilliseconds * steps) / 1000, 'second')}, and was stopped.`
      case 'memory':
        return `needed more than the ${roomBytes / MEGABYTE} MB of memory that a room has, and was stopped.`
      case 'size':
        return `made more than ${LARGEST_ANSWER / MEGABYTE} MB of mail in one step.`
      case 'error':
        return `threw an error: ${message}`
    }
  }

  private located(fault: Fault): Fault {
    if (fault.blame === 'sender') return { ...fault, stack: '' }
    const stack = fault.stack.slice(0, 20_000)
    const { place } = locate(fault, [this.map], this.map.placeInStack(stack, this.script))
    return { ...fault, place, stack: '', handlerText: undefined }
  }
}

const TAMPERED: Halt = { why: 'error', message: 'Something that teachpack needs has been changed.', stack: '' }

const valueIn = (answer: unknown): unknown => (answer as { readonly value?: unknown } | null | undefined)?.value
