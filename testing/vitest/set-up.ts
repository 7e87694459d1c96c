// What holds for a student's tests wherever they run.
import type * as Vitest from 'vitest'
import { restartGuard } from '../../core/program/guard.js'
import { judgeExample } from '../checks/expect.js'

/** Long enough for explore to reach its own limit and say so. */
export const TEST_MILLISECONDS = 90_000

/** Gives each test its own time under the guard, and makes an example inside a test part of that test. */
export function prepareEachTest({ beforeEach, afterEach }: Pick<typeof Vitest, 'beforeEach' | 'afterEach'>): void {
  beforeEach(() => {
    restartGuard()
    globalThis.__examples = judgeExample
  })
  // A test does not pass by catching what the guard throws, as toThrow would.
  afterEach(({ task }) => {
    const overrun = globalThis.__guard?.overrun
    restartGuard()
    if (overrun !== undefined && task.result?.state !== 'fail') throw overrun
  })
}
