import { guardLoops } from '../../core/program/guard.js'

/** For a command that runs a student's code in its own process, and that has no flag for the limit. */
export const guardCommand = (): void => guardLoops(10)

/** A step that a server allowed must replay, on a slower machine too. */
export const guardReplay = (): void => guardLoops(60)
