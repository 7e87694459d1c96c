// vitest runs this before each of a student's test files.
import * as vitest from 'vitest'
import { addMatchers } from '../../testing/index.js'

addMatchers(vitest)
