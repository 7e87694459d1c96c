import * as nodeTests from '../../compile/idle-node-tests.js'
import * as vitest from '../../compile/idle-vitest.js'
import * as testing from '../../testing/index.js'
import * as model from '../../universe/model/index.js'
import * as progression from '../../universe/progression/index.js'
import * as referee from '../../universe/referee/index.js'
import type { ALL_LIBRARIES } from '../sandbox/library-names.js'
import { firstLibraries } from './first-libraries.js'

export const allLibraries: Record<(typeof ALL_LIBRARIES)[number], object> = {
  ...firstLibraries,
  'teachpack/progression': progression,
  'teachpack/referee': referee,
  'teachpack/model': model,
  'teachpack/testing': testing,
  vitest,
  // Without this mark, a default import would get the whole module.
  'node:test': { ...nodeTests, __esModule: true },
}
