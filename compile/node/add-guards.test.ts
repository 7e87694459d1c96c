import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { expect, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { addGuards } from './add-guards.js'
import { compile } from './compile.js'

/** Each leaves a number in `n`, and reports to the guard so many times. */
const PROGRAMS = [
  ['while (n < 3) n++', 3],
  ['do n++; while (n < 3) n += 10', 3],
  ['do { n++ }\nwhile (n < 3)', 3],
  ['for (; n < 3; n++);', 3],
  ['for (const a of [1, 2]) for (const b in [1, 2]) while (n < a) n++', 8],
  ['for(const a of[1,2])n+=a;for(const a of[3])n*=a', 3],
  ['a: b: for (const x of [1, 2]) c: for (;;) { n += x; continue a }', 4],
  ['for (const x of [1, 2]) a: { n += x; break a }', 2],
  ['if (n) while (n) n--; else for (; n < 2; ) n++', 2],
  ['switch (n) { case 0: while (n < 2) n++\ndefault: n += 5 }', 2],
  ['const f = (k) => (k ? f(k - 1) + 2 : 0)\nn = f(3)', 4],
  ['const f = (k) => ({ k: k && f(k - 1).k + 2 })\nn = f(1).k', 2],
  ['function f(k) {while (k--) n += f(k)\nreturn 1}f(2)', 7],
  ['const even = (k) => k === 0 || odd(k - 1), odd = (k) => k !== 0 && even(k - 1)\nn = +even(4)', 5],
  ['const size = (tree) => 1 + tree.map(size).length\nn = size([[], []])', 3],
  ['class A { f(k) { return k && this.f(k - 1) + 1 } }\nn = new A().f(2)', 3],
  ['const f = (k) => k ? f(0) : () => { while (n < 2) n++ }\nf(1)()', 4],
]

test.each(PROGRAMS)('%j means the same with guards', async (text, reports) => {
  const { code } = await addGuards(text, 'a.js')
  const resultOf = (body, globals) => runInNewContext(`let n = 0;${body}\n;n`, globals)
  let count = 0
  const __guard = { lap: () => count++, recur: () => count++ }
  expect([resultOf(code, {}), resultOf(code, { __guard })]).toEqual([resultOf(text, {}), resultOf(text, {})])
  expect(count).toBe(reports)
  expect(code.split('\n')).toHaveLength(text.split('\n').length)
})

test.each([
  ['a.ts', 'export const seats = (table: Table) => table.seats.map(String) // for now'],
  ['a.ts', 'while (true {'],
  ['a.json', '{ "while": 1 }'],
])('%s with %j is left as it is', async (file, text) => {
  expect(await addGuards(text, file)).toBeUndefined()
})

const LOOPING = 'export const f = (n: number) => { while (n > 0) n--; return n }'

test('only pages with a served library have guards, and a package never has', async () => {
  const folder = folderWith({
    'a.ts': `${LOOPING}\nexport default f`,
    'b.ts': "export { f } from 'other'",
    'node_modules/other/index.js': LOOPING.replace(': number', ''),
  })
  const codeOf = async (file, target) => (await compile(join(folder, file), target)).right.code
  const page = { kind: 'page', main: "import f from './a.ts'; f(1)" }
  expect(await codeOf('a.ts', { kind: 'process' })).toContain('__guard')
  expect(await codeOf('a.ts', { kind: 'process' })).toBe(await codeOf('a.ts', { kind: 'process' }))
  expect(await codeOf('a.ts', { ...page, served: new Map() })).toContain('__guard')
  expect(await codeOf('a.ts', page)).not.toContain('__guard')
  expect(await codeOf('b.ts', { kind: 'process' })).not.toContain('__guard')
})

test('a handler and a problem keep their places on a line that has guards', async () => {
  const line = `${LOOPING}; export const g = (k: number) => k + 1`
  const folder = folderWith({ '50% #1.ts': line, 'wrong.ts': `${LOOPING}; import './gone'` })
  const { map } = (await compile(join(folder, '50% #1.ts'), { kind: 'process' })).right
  expect(map.handlerPlace({ handlerText: '(k) => k + 1', clause: 'onTick' })).toEqual({
    file: join(folder, '50% #1.ts'),
    line: 1,
    column: line.indexOf('(k:') + 1,
    code: line,
  })
  const [{ place }] = (await compile(join(folder, 'wrong.ts'), { kind: 'process' })).left
  expect(place.code.slice(place.column - 1)).toBe("'./gone'")
})
