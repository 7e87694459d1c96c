import { expect, test } from 'vitest'
import { wrongKeys } from './wrong-keys.js'

function problemsIn(keys, world = 'bigBang(0, { onKey: press })') {
  return wrongKeys([
    { file: 'world.ts', text: world },
    { file: 'keys.ts', text: keys },
  ])
}

test.each([
  ["key === 'ArrowUp'", "'ArrowUp'", "'up'"],
  ['k == "Enter"', "'Enter'", "'\\r'"],
  ["'space' !== key", "'space'", "' '"],
  ["game.over && lastKey === 'LEFT'", "'LEFT'", "'left'"],
  ["key === 'KeyW'", "'KeyW'", "'w'"],
  ["key === 'PageUp'", "'PageUp'", "'prior'"],
  ["switch (key) { case 'left': return 1; case 'Esc': return 2 }", "'Esc'", "'escape'"],
  ['const STEPS = { ArrowLeft: -1 }', "'ArrowLeft'", "'left'"],
  ["held.includes('ArrowDown')", "'ArrowDown'", "'down'"],
])('%s is a mistake', (code, wrote, meant) => {
  expect(problemsIn(code).map(({ message }) => message)).toEqual([
    `No key is called ${wrote}. A world hears that one as ${meant}.`,
  ])
})

test.each([
  "key === 'up' || key === 'A' || key === 'start'",
  "Object.keys(game).filter((key) => key !== 'score')",
  "phase === 'Enter' || event.key === 'Enter'",
  "switch (key) { case 'up': return 1 }\nswitch (menu) { case 'Start': return 2 }",
  "// key === 'ArrowUp'\n/* and\nkey === 'Enter' */",
  "addEventListener('keydown', ({ key }) => key === 'ArrowUp')",
  "const drawArrowUp = () => text('Press Enter')",
])('%s is none', (code) => expect(problemsIn(code)).toEqual([]))

test('a game that hears no keys has no wrong ones', () => {
  expect(problemsIn("key === 'Enter'", 'bigBang(0, { onTick })')).toEqual([])
})

test('each is placed at its word, in order', () => {
  const lines = ['/* Keys,', "   by name. */ const up = 'ArrowUp'", "const go = (key) => key === 'Enter'"]
  expect(problemsIn(lines.join('\r\n')).map(({ place }) => place)).toMatchObject([
    { line: 2, column: 28, code: lines[1] },
    { line: 3, column: 30, code: lines[2] },
  ])
})
