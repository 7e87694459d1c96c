import { expect, test } from 'vitest'
import { compile } from './compile.js'

async function problemsIn(text, rules = '') {
  const texts = { 'world.ts': text, 'rules.ts': rules }
  const files = (path) => (path in texts ? { path, text: () => texts[path] } : undefined)
  return (await compile('world.ts', { kind: 'sandbox', files })).left
}

const REST = '\nfunction draw(s) {\n  return `${s} }` // )\n}\nexport default draw\n'

// In each program, » marks where the one problem is.
test.each([
  ['function tick(s) {\n  if (s > 9) »{\n    return 0\n  return s\n}', 'This { is never closed: it needs a }.'],
  ['function tick(s) »{\n  if (s > 9 &&\n      s < 20) {\n    return 0\n  }\n  return s\n', 'This { is never closed'],
  ['function sloppy() {\n    if (1) {\n  }\n}\nfunction tick(s) »{\n\treturn s\n', 'This { is never closed'],
  ['const tick = (s) => Math.max»(\n  Math.min(s, 9),\n  0\n', 'This ( is never closed: it needs a ).'],
  ['const game = make(»{ x: 0, trail: [] , 5)', 'This { is never closed'],
  ['const all = { xs: »[1, 2 }', 'This [ is never closed'],
  ['function tick(s) {\n  if (s > 9)\n    return 0\n  »}\n  return s\n}', 'This } has no { to close.'],
  ['const size = Math.max(1, 2)»)', 'This ) has no ( to close.'],
  ["const colour = pick(»'red)", "This ' has no partner"],
  ["const é = ['é', »‘red’]", '‘ is a curly quote'],
  ['const clauses = {\n  toDraw: draw»\n  onTick: tick,\n}', 'Something is missing here, before onTick: a comma'],
  ["const é = 'éé'; const »= 1\nconst later = (", 'Expected identifier'],
  ['const size = 1\nconst »size = 2', 'has already been declared'],
])('%j', async (marked, words) => {
  const before = marked.split('»')[0].split('\n')
  expect(await problemsIn(marked.replace('»', '') + REST)).toMatchObject([
    {
      kind: 'syntax',
      message: expect.stringContaining(words),
      place: { line: before.length, column: before.at(-1).length + 1 },
    },
  ])
})

test('where the parser gave up is shown too', async () => {
  expect(await problemsIn(`function tick(s) {${REST}`)).toMatchObject([
    { place: { line: 1 }, also: { place: { line: 5 } } },
  ])
})

test.each([
  [
    "import { bigBang, circle, square, star, text, line, above } from 'teachpack'\nbigBang(circle, square, star, text, line, above)",
    "circle, square, star, text, line and above are in teachpack/image, not in teachpack. Write import { circle, square, star, text, line, above } from 'teachpack/image'.",
  ],
  ["import circle from 'teachpack/image'\ncircle()", expect.stringContaining('Its names go in braces')],
  [
    "import { steer } from './rules'\nsteer()",
    'rules.ts has steer, but does not export it. Put "export" before it there.',
  ],
])('one message for %j', async (text, message) => {
  expect(await problemsIn(text, 'function steer() {}\nexport {}')).toMatchObject([
    { kind: 'import', message, place: { line: 1 } },
  ])
})
