// What the sandbox has of teachpack. It is sent there as one module, which starts much faster than its many files.
export { guardLoops } from '../../../core/program/guard.js'
export { explain, wordsFor } from './explain.js'
export { describeWhereabouts } from './time-out.js'

/** In the sandbox, a program that saves a picture goes on as if it had. */
const SAVING_NOTHING = { saveImage: () => true, saveSvgImage: () => true }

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
