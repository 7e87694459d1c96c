// What an exercise may use up. The grader's watchdog loads this too, so it imports no code.
import type { Troubled } from './outcome.js'

export const DEFAULT_SECONDS = 5

export const outOfTime = (seconds: number, details: readonly string[] = []): Troubled => ({
  trouble: 'time limit',
  message: [`It did not finish in ${seconds} seconds. An endless loop does this.`, ...details].join('\n'),
})

export const outOfMemory = (megabytes: number): Troubled => ({
  trouble: 'memory limit',
  message: `It used more than ${megabytes} MB of memory.`,
})
