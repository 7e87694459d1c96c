import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { inPackage } from '../node/installation.js'
import { describeProblem } from '../problem.js'
import { Review } from './review.js'

const HEAD = `import { bigBang, makeBundle, makeMail, makePackage, soundEffect, stopWith as stop, universe } from 'teachpack'
import * as image from 'teachpack/image'
import { steer } from './rules.js'
`
const RULES = 'export function steer(s) {\n  if (s.x > 0) return s\n}'

const problemsIn = (text) =>
  new Review([
    { file: 'world.ts', text: HEAD + text },
    { file: 'rules.ts', text: RULES },
  ]).problems

const world = (clauses, top = '') => `${top}\nexport default bigBang({ x: 0, score: 0 }, { ${clauses} })`
const onKey = (body, top) => world(`onKey(s, k) {\n${body}\nreturn s }`, top)
const onMsg = (body) => `export default universe([], { onMsg: (s, w, m) => {\n${body}\nreturn s } })`

// In each program, » marks where the one problem is.
test.each([
  [onKey("if (»k = 'left') return s"), 'A single = gives k a new value'],
  [onKey('if (s.x > 1 && (»s.x = 5)) return s'), 'A single = gives s.x'],
  [world("onKey: (s, k) => (»k = 'up' ? s : { ...s, x: 1 })"), 'A single = gives k'],
  [onKey("if (k === 'left' || »'a') return s"), "such as k === 'a'."],
  [onKey("if (k === 'left')»; { return { ...s, x: 1 } }"), 'This semicolon ends the if'],
  [onKey("if (k === 'a') return s\nelse if (»k === 'a') return s"), 'This case is never reached.'],
  [onKey("switch (k) { case 'a': return s; case »'a': return s }"), 'This case is never reached.'],
  [world('onKey(s) { return s\n»console.log(s) }'), 'This never runs.'],
  [world('onTick: (s) => ({ »x: s.x + 1, ...s })'), 'This x is lost, because ...s comes after it'],
  [
    world('onTick: (s) => ({ ...s, »scor: s.score + 1 })'),
    'no field named scor, and nothing reads this one. Did you mean score?',
  ],
  [world('»onKey: (s) => s,\nonKey(s) { return s }'), 'onKey is given twice'],

  [onKey('»setTimeout(() => { return { ...s, x: 100 } }, 100)'), 'setTimeout cannot change the state'],
  [
    onKey('later(s)', 'function later(s) { »window.setTimeout(() => { s.x = 1; console.log(s) }, 9) }'),
    'setTimeout cannot',
  ],
  [world('onKey: move', 'const move = (s) => s\n»setInterval(move, 100)'), 'setInterval cannot'],
  [onKey('»y = y + 1\ny++', 'let y = 0'), 'y is not part of the state'],
  [onKey('count()', 'const game = { hits: 0 }\nfunction count() { »game.hits += 1 }'), 'game is not part of the state'],
  [onKey('»trail.push(k)', 'const trail = []'), 'trail is not part of the state'],
  [world("toDraw: () => image.text(`${»frames++}`, 9, 'red')", 'let frames = 0'), 'frames is not part'],

  [world('»tickRate: 60'), 'nothing ticks for 60 seconds. For 60 ticks a second, write 1 / 60.'],
  [world('»tickRate: FPS', 'const FPS = 30'), 'write 1 / 30.'],
  [world('»tickRate: 500'), 'For 500 milliseconds, write 500 / 1000.'],
  [world('»tickRate: 1000 / 60'), 'For 16.7 milliseconds'],
  [
    world('tickRate: 1', 'function »onKey(s) { return s }'),
    'onKey is never called: it is not among the clauses given to bigBang.',
  ],

  [onMsg('s.forEach((x) => »makeMail(x, m))'), /This mail is never sent.* forEach throws away/],
  [onMsg('s.forEach((x) => { return »makeBundle(s, [makeMail(x, m)]) })'), 'This bundle is never sent.'],
  [onMsg('for (const x of s) »makeMail(x, m)'), 'This mail is never sent.'],
  [onMsg('s.map((x) => »makeMail(x, m))'), 'This mail is never sent.'],
  [onMsg('const »mails = s.map((x) => makeMail(x, m))'), 'Nothing uses mails. This mail is never sent.'],
  [onMsg('»s.filter((x) => x !== w)'), 'Nothing uses what filter gives.'],
  [onKey('const »next = { ...s, x: 1 }'), 'Nothing uses next.'],
  [onKey('move(s.x)', 'function move(x) { »x = x + 1 }'), 'Nothing reads x after this.'],
  [onKey('s.trail.forEach((x) => »x++)'), 'Nothing reads x after this.'],
  [onKey('for (let x of s.trail) { »x += 1 }'), 'Nothing reads x after this.'],
  [
    world("onMouse: (s, x, y, what) => (what === »'click' ? 1 : s)"),
    "No mouse event is called 'click'. They are 'button-down',",
  ],
  [
    world("onKey(s, pressed) { switch (pressed) { case »'rihgt': return s } return s }"),
    "A world hears that one as 'right'.",
  ],
  [onKey("if (k === '»Enter') return s"), "No key is called 'Enter'."],
  [onKey('»makePackage(s, k)'), 'This package is never sent.'],
  [onKey("»soundEffect('coin')"), 'This sound is never played. soundEffect only makes it: the clause toPlay'],
  [
    world("toPlay: »(a, b) => { if (b.x > a.x) return soundEffect('coin') }"),
    'to produce a sound or a list of sounds, but in some',
  ],
  [onKey('if (s.x > 9) »stop(s)'), 'This stops nothing.'],
  [onKey('»move(s)', 'function move(s) { let x = s.x; x++; return { ...s, x } }'), 'Nothing uses what move gives.'],
  [onKey('»s.x + 1'), 's.x + 1 is worked out, and nothing uses the result.'],
  [onKey('»s.x == 5'), 's.x == 5 only compares'],
  [world('toDraw(s) { »image.placeImage(DOT, 1, 1, SCENE)\nreturn SCENE }'), 'It changes no picture'],

  [
    world('onTick: »tick()', 'function tick(s) { return s }'),
    'onTick: expects the function tick itself, but tick() calls it',
  ],
  [world('toDraw: »draw(0)', "const draw = (n) => image.circle(n, 'solid', 'red')"), 'Write draw with no parentheses.'],
  [
    world('onTick: tick', '»function tick(s) { ({ ...s, x: 1 }) }'),
    'onTick: expects tick to produce the next state, but it has no return',
  ],
  [world('onTick: »(s) => { x: s.x + 1 }'), 'expects the function to produce the next state, but it has no return'],
  [
    world('toDraw: draw', 'const draw = »(s) => { return\nimage.emptyScene(1, 1) }'),
    'an image, but in some cases it produces nothing',
  ],
])('%s', (marked, words) => {
  const before = (HEAD + marked).split('»')[0].split('\n')
  const place = { file: 'world.ts', line: before.length, column: before.at(-1).length + 1 }
  const message = typeof words === 'string' ? expect.stringContaining(words) : expect.stringMatching(words)
  expect(problemsIn(marked.replace('»', ''))).toMatchObject([{ message, place }])
})

test('a handler is followed into the file that has it, and a second line is shown', () => {
  expect(problemsIn(world('onKey: steer')).map(describeProblem)).toEqual([
    `onKey: expects steer to produce the next state, but in some cases it produces nothing.
at rules.ts:1:8
  1 | export function steer(s) {
    |        ^
No return follows when this is false:
at rules.ts:2:3
  2 |   if (s.x > 0) return s
    |   ^`,
  ])
})

test.each([
  onKey('let m\nwhile ((m = next(s))) console.log(m)'),
  onKey('let n = 0\nwhile (n < 3) { console.log(n); n++ }\nfor (let at = 0; at < 3; at++) console.log(at)'),
  onKey('let n = 0\nconst say = () => console.log(n)\nsetTimeout(() => bell.play(say))\nn = 1'),
  onKey('let y = 0\ny = y + 1\nconsole.log(y)', 'let y = 0'),
  onKey('const all = []\ns.trail.forEach((x) => all.push(x))\nconsole.log(all)'),
  onKey('setTimeout(() => bell.play(), 100)\nbell.currentTime = 0', "const bell = new Audio('bell.mp3')"),
  onKey('check(s)', "function check(s) { if (s.x < 0) throw new Error('No.'); return true }"),
  onKey('report(s)', 'function report(s) { console.log(s); return s }'),
  onKey('s.trail.map(send)\nlocation.replace(k)\nvoid k', 'declare const send: () => void'),
  onKey('size(k)', 'let known\nconst size = (k) => (known ??= k.length)'),
  onKey("image.saveImage(DOT, 'dot.png')"),
  onKey('const makeMail = (x) => console.log(x)\nmakeMail(k)'),
  world('onKey: (s, k) => ({ ...s, held: k }), onTick: (s) => (s.held ? s : { x: 0, ...s })'),
  world("onKey(s, k) { switch (k) { case 'a': return s; default: return s } }"),
  world("onKey(s, k) { if (k === 'a') { return s } else { throw new Error(k) } }"),
  world('onTick: moveBy(3)', 'const moveBy = (dx) => (s) => ({ ...s, x: s.x + dx })'),
  world('onTick: logged(tick)', 'const tick = (s) => s\nfunction logged(handler) { return handler }'),
  world('toDraw(s) { cache[s.x] = DOT\nreturn DOT }', 'const cache = {}'),
  world('tickRate: 1 / 60'),
  world('tickRate: 5'),
  world('tickRate: TURN_SECONDS', 'const TURN_SECONDS = 30'),
  'const = 1',
])('no remark on %s', (text) => expect(problemsIn(text).map(describeProblem)).toEqual([]))

test('no remark fires on our own games, lessons or docs', () => {
  const filesIn = (folder) => readdirSync(inPackage(folder), { recursive: true }).map((name) => join(folder, name))
  const paths = ['README.md', ...['games', 'lessons', 'docs', 'classroom/starters'].flatMap(filesIn)]
  const sources = paths.flatMap((file) => {
    // A lesson's wrong.ts lists mistakes for its checks to catch.
    if (!/\.(md|ts)$/.test(file) || /(\.test|\bwrong)\.ts$/.test(file)) return []
    const text = readFileSync(inPackage(file), 'utf8')
    if (file.endsWith('.ts')) return { file, text, group: dirname(file) }
    return [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], at) => {
      const name = /^\/\/ ([\w./-]+\.ts)\b/.exec(code)?.[1] ?? `block-${at + 1}.ts`
      return { file: join(file, name), text: code, group: file }
    })
  })
  expect(sources.length).toBeGreaterThan(300)
  const programs = [...new Set(sources.map(({ group }) => group))].map((name) =>
    sources.filter(({ group }) => group === name),
  )
  expect(programs.flatMap((files) => new Review(files).problems).map(describeProblem)).toEqual([])
})
