import { runInThisContext } from 'node:vm'
import { expect, test } from 'vitest'
import { compile } from '../../../compile/node/compile.js'
import { exportedNames } from '../../../compile/node/editor-code.js'
import { runLinked } from '../../../compile/run-linked.js'
import { isModule } from '../../sandbox/library-names.js'
import { scopeOf } from '../calls.js'
import { compileCarefully } from './compile.js'

const names = new Map(Object.entries(await exportedNames()))

const OTHERS = {
  'rules.ts': 'function steer() {}\nexport const speed = 1\nexport type Ball = number\nexport enum Side { Left }',
  'all.ts': "export * from './rules'\nexport * from './all'",
  'level.json': '{ "walls": [1, 2] }',
}

function scopeWith(text, others = OTHERS) {
  const texts = new Map(Object.entries({ 'world.ts': text, ...others }))
  return scopeOf({ texts, home: 'lesson' }, [...names.keys()].filter(isModule))
}

const inEditor = (text, others) => compileCarefully('world.ts', scopeWith(text, others), names)
const onCommandLine = (text) => compile('world.ts', { kind: 'sandbox', files: scopeWith(text).files })

test.each([
  'function tick(s) {\n  if (s > 9) {\n    return 0\n  return s\n}',
  'const tick = (s) => Math.max(\n  Math.min(s, 9),\n  0\n\nfunction draw() {}',
  'const size = Math.max(1, 2))',
  "const colour = pick('red)",
  "const é = ['é', ‘red’]",
  'const clauses = {\n  toDraw: draw // a comma\n  onTick: tick,\n}',
  'const size = Math.max(1 2)',
  'const = 1',
  'const new = 1',
  'const size = 3 +',
  'const size = * 3',
  'const my size = 3',
  'const size = 3 apples',
  'if size > 3 {}',
  'const pick = size > 3 ? 1',
  'const size = 1\nconst size = 2',
  'export default 1\nexport default 2',
  'const size = 1\nfunction grow() { size += 1 }',
  "import { speed } from './rules'\nspeed++",
  "import { circel } from 'teachpack/image'\ncircel()",
  "import { bigBang, circle, square } from 'teachpack'\nbigBang(circle, square)",
  "import circle from 'teachpack/image'\ncircle()",
  "import { steer } from './rules'\nsteer()",
  "import { sped } from './rules'\nsped()",
  "import rules from './rules'\nrules()",
  "import { nothing } from './all'\nnothing()",
  "import { rigt } from 'fp-ts/lib/Either.js'\nrigt()",
  "import './nowhere'",
  "import 'fp-ts/Eithre'",
  "import 'node:fs'",
])("the words and the place are the command line's for %j", async (text) => {
  const { left: expected } = await onCommandLine(text)
  expect(expected).toHaveLength(1)
  expect(inEditor(text).left).toEqual(expected)
})

test.each([
  "import { Ball, Nothing, unused } from './rules'\nconst ball = 1 as Ball\nconst no = (n: Nothing) => n",
  "import { speed, Side } from './all'\nexport default [speed, Side.Left]",
  "import { steer } from './rules'\nconst go = (steer) => ({ steer: steer() }).steer",
  'const size = 1\nconst grow = (size) => (size += 1)\nfor (let n = 0; n < 1; n++) {}',
  "import * as E from 'fp-ts/Either'\nimport { pipe } from 'fp-ts/lib/function.js'\npipe(E.right(1))",
  "import assert from 'node:assert/strict'\nassert(1)",
])('both take %j', async (text) => {
  expect((await onCommandLine(text)).left).toBeUndefined()
  expect(inEditor(text).left).toBeUndefined()
})

test.each([
  ['const late = await 1', /await can be used only inside an async function/],
  ['const here = import.meta.url', /has no import\.meta/],
  ["import './broken.json'", /^broken\.json is not JSON/],
])('%s is refused by name', (text, words) => {
  expect(inEditor(text, { 'broken.json': '{ a }' }).left).toMatchObject([{ message: expect.stringMatching(words) }])
})

test("JSON is imported, and a loop's guard leads back to the loop's own line and column", () => {
  const text =
    "import level from './level.json'\nexport const count = (n: number) => { for (const _ of level.walls) n++ }"
  const { code, map } = inEditor(text).right
  runInThisContext(code, { filename: 'linked.js' })
  const laps = []
  globalThis.__guard = { lap: () => laps.push(map.placeInStack(new Error().stack, 'linked.js')) }
  runLinked(() => ({})).count(0)
  delete globalThis.__guard
  const place = { file: 'world.ts', line: 2, column: 39, code: text.split('\n')[1] }
  expect(laps).toEqual([place, place])
})
