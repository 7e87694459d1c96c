// What the grader and the process that runs one exercise say to each other.

/** JavaScript that imports nothing but `libraries`: those of library.ts by name, and other files of fp-ts and io-ts by path. */
export interface Module {
  readonly code: string
  readonly libraries: readonly string[]
}

export interface Limits {
  /** Processor time, so that a busy machine gives the same marks as an idle one. */
  readonly seconds: number
  readonly megabytes: number
}

export interface Job extends Limits {
  /** A secret that the answer begins with. The student's code never sees it, so it cannot give an answer. */
  readonly seal: string
  /** The name of the student's file. */
  readonly file: string
  /** library.ts and all that it imports, as one module. */
  readonly library: string
  readonly work: Module
  /** The exercise, and after it any hidden part. With none, the work's own examples are judged. */
  readonly exercises: readonly Module[]
}

/** What the watchdog's thread is given. In `clock` it keeps the processor time that has been used, in milliseconds. */
export interface Watch extends Limits {
  readonly seal: string
  readonly clock: Int32Array
}

/** The name of the student's module in stack traces. */
export const WORK = 'submitted-work.js'

/** The file descriptor that the answer is written to. */
export const ANSWER = 3
