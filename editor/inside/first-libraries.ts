import * as ioTs from 'io-ts'
import * as teachpack from '../../index.js'
import * as image from '../../world/image/index.js'
import type { FIRST_LIBRARIES } from '../sandbox/library-names.js'

/** What a first program imports. */
export const firstLibraries: Record<(typeof FIRST_LIBRARIES)[number], object> = {
  teachpack,
  'teachpack/image': image,
  'io-ts': ioTs,
}
