import { guardLoops } from '../../core/program/guard.js'

/** For a command that runs a student's code in its own process, and that has no flag for the limit. */
export const COMMAND_SECONDS = 10

export const guardCommand = (): void => guardLoops(COMMAND_SECONDS)

/** A step that a server allowed must replay, on a slower machine too. */
export const guardReplay = (): void => guardLoops(60)
