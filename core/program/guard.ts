// Stops a student's code that runs for too long. compile/node/add-guards.ts makes each of their loops report here.
import * as E from 'fp-ts/lib/Either.js'
import { counted } from '../text/show.js'
import { type Call, wrongResult, subjectOf } from './call.js'
import type { Fault } from './fault.js'

declare global {
  /** This thread's guard, if it has one. Compiled code and every copy of teachpack find it here. */
  var __guard: Guard | undefined
}

export const DEFAULT_GUARD_SECONDS = 5

/** The clock is read once in so many laps, or more often while laps are slow. */
const MOST_LAPS = 128
/** Most handlers are over in fewer laps than this, and never read it. */
const FIRST_LAPS = 8
/** A longer gap between two readings may be a debugger's pause or a laptop's sleep, so it counts as a short one. */
const LONGEST_GAP_MS = 250
const PAUSE_COUNTS_MS = 100
/** No loop is noted as a suspect before it has run for this long. */
const FIRST_SUSPICION_MS = 10

// Taken now, because a test may put fake ones in their place.
const wallTime = performance.now.bind(performance)
const later = setTimeout

/** A spot in the student's code, and how long that loop or function had been running there. */
interface Suspect {
  readonly what: 'this loop' | 'this function, which keeps calling itself'
  readonly trace: Error
  readonly age: number
}

/** What the guard throws. Its stack leads to the loop. */
export class Overrun extends Error {
  override readonly name = 'Overrun'

  constructor(words: string, trace: Error) {
    super(`The code ${words}`)
    this.stack = `${this.name}: ${this.message}\n${(trace.stack ?? '').replace(/^Error\n/, '')}`
  }
}

class Guard {
  /** Milliseconds that guarded code has been seen to run, in all. A loop notes this as it begins. */
  spent = 0
  /** What to say of a way to allow longer, if there is one. */
  advice = ''
  #seconds = DEFAULT_GUARD_SECONDS
  #now = wallTime
  /** What `spent` was when the time last started afresh. */
  #began = 0
  #lastReading: number | undefined
  #lapsPerReading = 1
  #lapsLeft = FIRST_LAPS
  /** The loop that has run longest, and how long another must run to take its place. */
  #suspect: Suspect | undefined
  #suspectAge = FIRST_SUSPICION_MS
  #call: Call | undefined
  #stop: { readonly words: string; readonly error: Overrun; readonly call: Call | undefined } | undefined
  #awaitsTurn = false

  /** Each lap of a loop calls this, with what `spent` was when the loop began. */
  lap(since: number): void {
    if (--this.#lapsLeft <= 0) this.#readClock('this loop')
    if (this.spent - since >= this.#suspectAge) this.#consider('this loop', this.spent - Math.max(since, this.#began))
  }

  /** A recursive function calls this. Nothing says when it began, so it is taken to have had half of the time. */
  recur(): void {
    if (--this.#lapsLeft <= 0) this.#readClock('this function, which keeps calling itself')
    const age = (this.spent - this.#began) / 2
    if (age >= this.#suspectAge) this.#consider('this function, which keeps calling itself', age)
  }

  /** Does the `work` of making `call`. If the guard trips, that is its fault, whoever caught the error on the way. */
  watch<T>(call: Call, work: (call: Call) => E.Either<Fault, T>): E.Either<Fault, T> {
    const outer = this.#call
    this.restart()
    this.#call = call
    try {
      const result = work(call)
      return this.#stop === undefined ? result : E.left(this.faultIn(call) as Fault)
    } catch (error) {
      if (this.#stop === undefined) throw error
      return E.left(this.faultIn(call) as Fault)
    } finally {
      this.#call = outer
      this.restart()
    }
  }

  /** The fault, if the guard has tripped. It is that of the innermost call at the time, or else of `call`. */
  faultIn(call: Call): Fault | undefined {
    if (this.#stop === undefined) return undefined
    const { words, error, call: stopped = call } = this.#stop
    const { stack, ...fault } = wrongResult(stopped, `${subjectOf(stopped)} ${words}`)
    return { ...fault, stack: `${error.stack}\n${stack}`, handlerText: undefined, stopped: true }
  }

  /** What the guard threw, for as long as it stays tripped. */
  get overrun(): Overrun | undefined {
    return this.#stop?.error
  }

  /** The innermost call that is being made, if any is. */
  get call(): Call | undefined {
    return this.#call
  }

  /** Where the time is going: the call that is being made, and the stack of its longest loop, or else of this spot. */
  whereabouts(): { readonly call: Call | undefined; readonly stack: string } {
    return { call: this.#call, stack: this.#culprit('this loop').trace.stack ?? '' }
  }

  /** Starts the time afresh, unless a call is still being made. */
  restart(): void {
    if (this.#call !== undefined) return
    this.#began = this.spent
    this.#lastReading = this.#suspect = this.#stop = undefined
    this.#lapsLeft = FIRST_LAPS
    this.#lapsPerReading = 1
    this.#suspectAge = FIRST_SUSPICION_MS
  }

  setLimit(seconds: number, now = this.#now): void {
    if (now !== this.#now) this.#lastReading = undefined
    this.#seconds = seconds
    this.#now = now
  }

  #readClock(what: Suspect['what']): void {
    if (this.#stop !== undefined) throw this.#stop.error
    const now = this.#now()
    const gap = now - (this.#lastReading ?? now)
    this.#lastReading = now
    this.spent += gap > LONGEST_GAP_MS ? PAUSE_COUNTS_MS : gap
    if (this.#call === undefined) this.#restartAfterThisTurn()
    if (this.spent - this.#began > this.#seconds * 1000) throw this.#trip(this.#culprit(what))
    this.#lapsLeft = this.#lapsPerReading = gap < 2 ? Math.min(this.#lapsPerReading * 4, MOST_LAPS) : 1
  }

  /** Code that lets the event loop turn holds nothing up, however long it goes on. */
  #restartAfterThisTurn(): void {
    if (this.#awaitsTurn) return
    this.#awaitsTurn = true
    later(() => {
      this.#awaitsTurn = false
      this.restart()
    })
  }

  /** Taking a stack is slow, so the next suspect has to be a tenth older. */
  #consider(what: Suspect['what'], age: number): void {
    if (age < this.#suspectAge) return
    this.#suspect = { what, trace: new Error(), age }
    this.#suspectAge = age * 1.1
  }

  /** The suspect, if it has had about half of the time or more. Otherwise it is whatever is running now. */
  #culprit(what: Suspect['what']): Suspect {
    const suspect = this.#suspect
    if (suspect !== undefined && suspect.age >= (this.spent - this.#began) * 0.4) return suspect
    return { what, trace: new Error(), age: 0 }
  }

  #trip({ what, trace }: Suspect): Overrun {
    const words = `did not finish in ${counted(this.#seconds, 'second')}, and was stopped in ${what}.${this.advice}`
    this.#stop = { words, error: new Overrun(words, trace), call: this.#call }
    return this.#stop.error
  }
}

/** Installs the guard in this thread, or changes its limit. `now` gives milliseconds, by default those of the wall. */
export function guardLoops(seconds: number, now?: () => number): void {
  const guard = (globalThis.__guard ??= new Guard())
  guard.setLimit(seconds, now)
}

/** The same, for a command whose --max-step gave the limit. Its faults say so. */
export function guardLoopsByFlag(seconds: number): void {
  guardLoops(seconds)
  Object.assign(globalThis.__guard as Guard, { advice: ' If it only needs longer, use --max-step.' })
}

/** Starts the time afresh. */
export const restartGuard = (): void => globalThis.__guard?.restart()
