// vitest runs this before each of a student's test files.
import * as vitest from 'vitest'
import { guardLoopsByFlag, restartGuard } from '../../core/program/guard.js'
import { addMatchers } from '../../testing/index.js'

declare module 'vitest' {
  interface ProvidedContext {
    readonly stepSeconds: number
  }
}

addMatchers(vitest)

guardLoopsByFlag(vitest.inject('stepSeconds'))
vitest.beforeEach(restartGuard)
// A test does not pass by catching what the guard throws, as toThrow would.
vitest.afterEach(({ task }) => {
  const overrun = globalThis.__guard?.overrun
  restartGuard()
  if (overrun !== undefined && task.result?.state !== 'fail') throw overrun
})
