// vitest runs this before each of a student's test files.
import * as vitest from 'vitest'
import { guardLoopsByFlag } from '../../core/program/guard.js'
import { addMatchers } from '../../testing/index.js'
import { prepareEachTest } from '../../testing/vitest/set-up.js'

declare module 'vitest' {
  interface ProvidedContext {
    readonly stepSeconds: number
  }
}

addMatchers(vitest)

guardLoopsByFlag(vitest.inject('stepSeconds'))
prepareEachTest(vitest)
