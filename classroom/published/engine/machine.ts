// One game's instance of QuickJS, and the budgets that each call into it has.
import * as E from 'fp-ts/lib/Either.js'
import { JSException, type JSValueHandle, type QuickJS } from 'quickjs-wasi'
import { parseJson } from '../../../core/protocol/message.js'
import { messageOf } from '../../../core/text/show.js'
import { callWithin, isLate } from './deadline.js'
import type { Engine } from './engine.js'
import { ANSWER, PRINT, type Request } from './requests.js'

export interface Budgets {
  readonly stepMilliseconds: number
  /** For each room, and for all of a game's bots together. */
  readonly roomBytes: number
}

export interface MachineOptions extends Budgets {
  readonly print: (line: string) => void
  /** In a thread that must stay quick: how long a call may go on before the whole game gives way. */
  readonly patience?: number
  /** The machine answers no more calls: it has given way, or had to be ended in the middle of one. */
  readonly onEnd: (why: 'gave way' | 'stuck') => void
}

/** Why a call has no answer. */
export interface Halt {
  readonly why: 'time' | 'memory' | 'size' | 'error'
  readonly message: string
  readonly stack: string
}

/** The guards in a student's loops stop them with the best words. The interrupt comes this much later, and then the end. */
const LATER = { interrupt: 50, end: 500 }

/** QuickJS asks whether to stop after every 10,000 jumps and calls. On a busy machine, time alone shows nothing. */
const POLLS_A_MILLISECOND = 0.5

/** In a thread that must stay quick, a built-in that never asks is ended after so many milliseconds. */
export const QUICK_DEADLINE = 300

/** In characters. A step's mail may come to no more either, counting each copy. */
export const LARGEST_ANSWER = 2_000_000

/** A call may print this many lines, of so many characters. */
const PRINTING = { lines: 50, characters: 1100 }

export class Machine {
  private readonly answer: JSValueHandle
  private readonly base: number
  /** About how many bytes each room holds, by how much the heap has grown in its calls. */
  private readonly accounts = new Map<unknown, number>()
  private call = { began: 0, allowed: 0, polls: 0, lines: 0, isOver: false }
  private hasEnded = false

  static async open(engine: Engine, needsModules: boolean, options: MachineOptions): Promise<Machine> {
    const machine: Machine = new Machine(await engine.copy(needsModules, () => machine.mustStop()), options)
    return machine
  }

  private constructor(
    private readonly vm: QuickJS,
    private readonly options: MachineOptions,
  ) {
    this.answer = vm.global.getProp(ANSWER)
    const print = vm.newFunction(PRINT, (line) => {
      const isFit = line?.isString && line.length <= PRINTING.characters && ++this.call.lines <= PRINTING.lines
      if (isFit) options.print(line.toString())
      return vm.undefined
    })
    vm.setProp(vm.global, PRINT, print)
    this.base = vm.getAllocatedSize()
  }

  /** Runs a script, which is known as `name` in stacks. */
  evaluate(account: unknown, code: string, name: string, milliseconds: number): E.Either<Halt, unknown> {
    return this.run(account, milliseconds, () => this.vm.evalCode(code, name).dispose())
  }

  /** Whatever comes back is the student's word, and has to be checked. */
  ask(account: unknown, request: Request, milliseconds = this.options.stepMilliseconds): E.Either<Halt, unknown> {
    const { vm } = this
    const answered = this.run(account, milliseconds, () => {
      const given = [vm.newString(JSON.stringify(request)), vm.newNumber(milliseconds / 1000)]
      const text = vm.callFunction(this.answer, vm.undefined, ...given)
      return text.isString && text.length <= LARGEST_ANSWER ? text.toString() : undefined
    })
    return E.flatMap(answered, (text) => (text === undefined ? E.left(halt('size')) : E.right(parseJson(text))))
  }

  /** What the account held has been let go. */
  settle(account: unknown): void {
    this.accounts.delete(account)
  }

  /** Its memory goes when nothing holds the machine any more. */
  close(): void {
    this.hasEnded = true
  }

  private run<T>(account: unknown, milliseconds: number, work: () => T): E.Either<Halt, T> {
    if (this.hasEnded) return E.left(halt('time'))
    const { vm, options } = this
    const before = this.limitMemory(account)
    this.call = { began: performance.now(), allowed: milliseconds, polls: 0, lines: 0, isOver: false }
    const end = (): void => this.end(options.patience === undefined ? 'stuck' : 'gave way')
    try {
      const most = options.patience === undefined ? milliseconds + LATER.end : QUICK_DEADLINE
      const result = callWithin(most, () => vm.withScope(() => this.catching(work)), end)
      this.accounts.set(account, (this.accounts.get(account) ?? 0) + vm.getAllocatedSize() - before)
      if (this.call.isOver && this.hasLostPatience()) this.end('gave way')
      return result
    } catch (error) {
      end()
      return E.left(isLate(error) ? halt('time') : halt('error', messageOf(error)))
    }
  }

  private catching<T>(work: () => T): E.Either<Halt, T> {
    try {
      return E.right(work())
    } catch (error) {
      if (!(error instanceof JSException)) throw error
      const [message, stack] = [error.message.slice(0, 2000), (error.stack ?? '').slice(0, 5000)]
      const isMemory = /^(out of memory|null)$/.test(message)
      return E.left(halt(this.call.isOver ? 'time' : isMemory ? 'memory' : 'error', message, stack))
    }
  }

  /** Lets the heap grow by what the account has left, and says how large it is now. */
  private limitMemory(account: unknown): number {
    const { roomBytes } = this.options
    const size = this.vm.getAllocatedSize()
    // One room's garbage may be collected in another's call, so an account is never taken for more than there is.
    const held = Math.max(0, Math.min(this.accounts.get(account) ?? 0, size - this.base))
    this.accounts.set(account, held)
    const limit = Math.min(size + roomBytes - held, this.base + roomBytes * this.accounts.size)
    this.vm._getExports().qjs_set_memory_limit(Math.min(limit, 2 ** 31 - 1))
    return size
  }

  private mustStop(): boolean {
    const { call } = this
    call.polls++
    return (call.isOver ||= this.hasLostPatience() || performance.now() - call.began > call.allowed + LATER.interrupt)
  }

  private hasLostPatience(): boolean {
    const { patience = Infinity } = this.options
    return this.call.polls >= patience * POLLS_A_MILLISECOND && performance.now() - this.call.began > patience
  }

  private end(why: 'gave way' | 'stuck'): void {
    this.hasEnded = true
    this.options.onEnd(why)
  }
}

const halt = (why: Halt['why'], message = '', stack = ''): Halt => ({ why, message, stack })
