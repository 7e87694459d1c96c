// What the sandbox has of teachpack. It is sent there as one module, which starts much faster than its many files.
import { findPlacesWith, placesIn } from '../../../core/program/place.js'
import { SAVING_NOTHING } from '../../../testing/marking/examiner.js'
import { WORK } from './job.js'

export { guardLoops } from '../../../core/program/guard.js'
export { makeExaminer } from '../../../testing/marking/examiner.js'
export { listenForExamples } from '../../../testing/marking/listen-for-examples.js'
export { wordsFor } from '../../../testing/marking/explain.js'
export { crashed } from '../../../testing/marking/outcome.js'

// The grader has the source map, and turns each such place into the student's own file and line.
findPlacesWith((stack) => placesIn(stack).find(({ file }) => file === WORK))

/** The libraries that an exercise may import by name. */
export const LIBRARIES: Readonly<Record<string, () => Promise<object>>> = {
  teachpack: () => import('../../../index.js'),
  'teachpack/image': async () => ({ ...(await import('../../../world/image/index.js')), ...SAVING_NOTHING }),
  'teachpack/progression': () => import('../../../universe/progression/index.js'),
  'teachpack/referee': () => import('../../../universe/referee/index.js'),
  'teachpack/model': () => import('../../../universe/model/index.js'),
  'teachpack/testing': () => import('../../../testing/index.js'),
  'io-ts': () => import('io-ts'),
  vitest: () => import('../../../compile/idle-vitest.js'),
  'node:test': () => import('../../../compile/idle-node-tests.js'),
}
