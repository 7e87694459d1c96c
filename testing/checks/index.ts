export { type Check, exercise, type Exercise } from './exercise.js'
export { expectCall, expectSame, expectThat } from './expect.js'
