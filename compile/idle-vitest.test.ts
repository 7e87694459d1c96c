import * as E from 'fp-ts/lib/Either.js'
import { join } from 'node:path'
import * as vitest from 'vitest'
import { folderWith } from '../test-support/cli.js'
import * as idle from './idle-vitest.js'
import { compile } from './node/compile.js'
import { loadDefault } from './node/load.js'
import { plainTypeError } from './type-errors.js'

const { expect, test } = vitest

test('has all that vitest has for writing tests', () => {
  expect(Object.keys(idle).toSorted()).toEqual(
    Object.keys(vitest)
      .filter((name) => /^[a-z]/.test(name))
      .toSorted(),
  )
})

test.each([
  "import { expect, test } from 'vitest'\ntest('wrong', () => expect(1).toBe(2))",
  "const { expect } = await import('vitest')\nexpect(1).toBe(2)",
])('a program with examples in it loads, and compiles for a page: %s', async (examples) => {
  const code = `${examples}\nexport default 7`
  const file = join(folderWith({ 'world.ts': code }), 'world.ts')
  expect(await loadDefault(file)).toBe(7)
  expect(E.isRight(await compile(file, { kind: 'page', main: "import './world.ts'" }))).toBe(true)
})

test('outside the grader, a test with no import is told which one to add', () => {
  expect(plainTypeError("Cannot find name 'test'. Do you need to install type definitions?", '', new Map())).toBe(
    "test is in vitest, but this file does not import it. Add import { test } from 'vitest'.",
  )
})
