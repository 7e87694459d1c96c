import { describePlace, type Place, studentPlaceIn } from './place.js'
import { printableLines } from '../text/show.js'

/** Something that went wrong in a step, which therefore changed nothing and sent nothing. */
export interface Fault {
  /** 'program': the program's own code is wrong. 'sender': a message did not fit the protocol, and no handler saw it. */
  readonly blame: 'program' | 'sender'
  /** The clause that was running, such as 'onTick'. */
  readonly clause: string
  /** What was expected, what came, and the call that shows it. */
  readonly message: string
  /** Where the handler threw; or, when it did not, where the program was made. */
  readonly stack: string
  /** The text of a handler that produced something wrong. With the program's source map, it gives the exact line. */
  readonly handlerText?: string
  /** The student's line, once something that has the source map has found it. */
  readonly place?: Place
  /** Whether the handler was stopped for running too long. Unlike any other fault, that may not happen a second time. */
  readonly stopped?: boolean
}

/** A fault as the student reads it. */
export function describeFault(fault: Fault): string {
  const place = fault.place ?? (fault.blame === 'program' ? studentPlaceIn(fault.stack) : undefined)
  return printableLines(place === undefined ? fault.message : `${fault.message}\n${describePlace(place)}`)
}

/** A fault where JavaScript wants an Error. Its stack is the student's. */
export class FaultError extends Error {
  override readonly name = 'Fault'
  declare readonly fault: Fault

  constructor(fault: Fault) {
    super(describeFault(fault))
    Object.defineProperty(this, 'fault', { value: fault })
    const frames = fault.stack.split('\n').filter((line) => /^\s+at /.test(line))
    this.stack = [`${this.name}: ${this.message}`, ...frames].join('\n')
  }
}
