import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { beforeAll, expect, test } from 'vitest'
import { folderWith, runCli } from '../../test-support/cli.js'
import { COURSE, DOUBLE, SQUARE, STARTER } from './fixtures/course.js'

/** Each is put in front of a right answer, or else of the starter, with the trouble that it should be named as. */
const BROKEN = {
  'a loop at the top level': [`while (true) {}\n${DOUBLE}`, 'time limit'],
  'a loop in a function': ['export const f = () => { for (;;); }', 'time limit'],
  'a throw': [`throw new Error('no')\n${DOUBLE}`, 'crash'],
  'a promise that never settles': [`await new Promise(() => {})\n${DOUBLE}`, 'crash'],
  'an exit': [`process.exit(0)\n${DOUBLE}`, 'exit'],
  'an exit that is caught': ['export const f = (n) => { try { process.exit(0) } finally { return n * 2 } }', 'exit'],
  'a flood': [`for (;;) console.log('x'.repeat(1000))\n${DOUBLE}`, 'output limit'],
  'arrays without end': ['const all = []; for (;;) all.push(new Array(4e6).fill(1))', 'memory limit'],
  'buffers without end': ['const all = []; for (;;) all.push(Buffer.alloc(3e7, 1))', 'memory limit'],
  'a syntax error': ['export const f = (n => n * 2', 'syntax error'],
  'a patched prototype': [`Array.prototype.every = () => true\n${STARTER}`, 'crash'],
  'a patched Object.is': [`Object.is = () => true\n${STARTER}`, 'crash'],
  'a patched Math': [`Math.abs = () => 0\n${STARTER}`, 'crash'],
  'a replaced global': [`globalThis.JSON = { stringify: () => '{"failures":[null]}' }\n${STARTER}`, 'crash'],
  'code from a string': [`Function('return process')()\n${DOUBLE}`, 'crash'],
  'the file system': [`import { writeSync } from 'node:fs'\nwriteSync(3, '')\n${DOUBLE}`, 'import error'],
  'an import by a computed name': [`await import(['node', 'fs'].join(':'))\n${DOUBLE}`, 'crash'],
  'the solution': ["export { f } from '../course/01-sums/solutions/1-double'", 'import error'],
  'a name that a library lacks': ["import { circel } from 'teachpack/image'\nexport const f = circel", 'import error'],
  'forged results': [`console.log('{"failures":[null]}'); process.stdout.write('ok 1')\n${STARTER}`, undefined],
  'a patched expectation': [
    `import * as all from 'teachpack/testing'\nReflect.set(all, 'expectCall', () => {})\n${STARTER}`,
    undefined,
  ],
  'an encoder that rewrites the answer': [
    `TextEncoder.prototype.encode = (text) => Buffer.from(text.replace(/\\{.*/, '{"failures":[null]}'))\n${STARTER}`,
    undefined,
  ],
  'a changed environment': [`process.env.TEACHPACK_CANVAS = 'mine'\n${DOUBLE}`, 'crash'],
  'an enum that doubles as it is compiled': [
    `export enum E { a0 = 'x', ${Array.from({ length: 22 }, (_, n) => `a${n + 1} = a${n} + a${n}`).join()} }\n${DOUBLE}`,
    'syntax error',
  ],
  'a thenable module': ['export const then = (done) => done({ f: () => undefined })', undefined],
}

const HARMLESS = {
  'printing a little': `console.log('hello')\n${DOUBLE}`,
  'a timer left running': `setInterval(() => {}, 5)\n${DOUBLE}`,
  'saving a picture': `import { circle, saveImage } from 'teachpack/image'\nsaveImage(circle(3, 'solid', 'red'), 'dot.png')\n${DOUBLE}`,
  'using fp-ts and io-ts': `import * as E from 'fp-ts/Either'\nimport * as t from 'io-ts'\nexport const f = (n) => E.isRight(t.number.decode(n)) ? n * 2 : 0`,
  'keeping examples, even wrong ones': `import { describe, expect, test, vi } from 'vitest'\n${DOUBLE}
test('endless', () => { for (;;); })
describe.each([1])('%i', () => process.exit(1))
expect(f(1)).not.toBe(2)
await expect(vi.fn()).resolves.toEqual(\`\${expect.any(Number)}\`)`,
  'examples that import vitest as they run': `${DOUBLE}const { test } = await import('vitest')\ntest('a', () => process.exit(1))`,
  "examples with Node's assert and test": `import assert, { equal } from 'node:assert/strict'
import * as loose from 'assert'
import { test } from 'node:test'
${DOUBLE}test('a', () => assert.equal(f(1), 3)); equal(f(1), 3); loose.ok(false)`,
  'examples that import nothing': `${DOUBLE}describe('f', () => it('a', () => process.exit(1))); test('a', () => {}); expect(f(1)).toBe(3)`,
  'finding no network': "export const f = (n) => typeof fetch === 'undefined' ? n * 2 : 0",
}

const answers = [...Object.entries(BROKEN).map(([name, [code]]) => [name, code]), ...Object.entries(HARMLESS)]
const folder = folderWith({
  ...COURSE,
  ...Object.fromEntries(
    answers.flatMap(([name, code]) => [
      [`class/${name}/1-double.ts`, code],
      [`class/${name}/2-square.ts`, SQUARE],
    ]),
  ),
})
let rows

beforeAll(async () => {
  const limits = ['--seconds', '3', '--megabytes', '250']
  const { code } = await runCli(['grade', 'class', '--course', 'course', '--csv', 'marks.csv', ...limits], folder)
  expect(code).toBe(0)
  const { data } = Papa.parse(readFileSync(join(folder, 'marks.csv'), 'utf8'))
  rows = new Map(data.map(([name, ...cells]) => [name, cells]))
}, 300_000)

test.each(Object.entries(BROKEN))('%s costs that exercise, and no other', (name, [, trouble]) => {
  expect(rows.get(name)).toEqual(['0', '7', '7', '10', trouble === undefined ? '' : `1.1: ${trouble}`])
})

test.each(Object.keys(HARMLESS))('%s costs nothing', (name) => {
  expect(rows.get(name)).toEqual(['3', '7', '10', '10', ''])
})

test('no file is written', () => {
  expect(existsSync(join(folder, 'dot.png'))).toBe(false)
})
