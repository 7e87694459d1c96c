import { bigBang, makeBundle, makeMail, universe } from 'teachpack'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { blank, counter, relay, talker } from '../fixtures/programs.js'
import { roomDiagram } from './journal.js'
import { diagramMermaid } from './mermaid.js'
import { diagramSvg } from './svg.js'
import { diagramText } from './text.js'

const strict = universe(0, {
  onMsg: (n, world, key) => (key === 'x' ? undefined : makeBundle(n + 1, [makeMail(world, 'bye')], [world])),
  toText: (n) => `${n} gone`,
})
const script = [
  { at: 1, world: 'Ada', key: 'x' },
  { at: 1, world: 'Bob', key: 'y' },
]
const { trace } = simulate(strict, { Ada: talker, Bob: talker }, { script, delay: 1, keepGoing: true })

test('text shows joins, messages in flight, states, faults and drops', () => {
  expect(`\n${sequenceDiagram(trace)}`).toMatchInlineSnapshot(`
    "
             Ada    universe     Bob
        0     |         o         |   universe starts
              |         |         |     state: 0 gone
        1     o         |         |   Ada starts
              |         |         |     state: []
        2     |         |         o   Bob starts
              |         |         |     state: []
        3     |-------->o         |   Ada joins
        4     |         o<--------|   Bob joins
        5     o         |         |   Ada presses 'x'
              |......>  |         |     sends 'x'
        6     |         |         o   Bob presses 'y'
              |         |  <......|     sends 'y'
        7     |-------->!         |   universe receives from Ada: 'x'
              |         |         |     FAULT onMsg: expects the function to produce the next state, but it
              |         |         |         produced nothing (undefined).
        8     |         o<--------|   universe receives from Bob: 'y'
              |         |         |     state: 1 gone
              |         |......>  |     sends Bob: 'bye'
              |         |......x  |     drops Bob
        9     |         |-------->o   Bob receives 'bye'
              |         |         |     state: ['bye']
       10     |         |--------xo   Bob is disconnected"
  `)
})

test('Mermaid shows the same', () => {
  expect(`\n${sequenceDiagram(trace, { format: 'mermaid', last: 5 })}`).toMatchInlineSnapshot(`
    "
    sequenceDiagram
      participant p0 as Ada
      participant p1 as universe
      participant p2 as Bob
      Note over p0: 6 earlier steps
      Note over p2: Bob presses 'y'<br/>sends 'y'
      p0->>p1: 'x'
      rect rgb(255, 220, 220)
      Note over p1: FAULT onMsg: expects the function to produce<br/>the next state, but it produced nothing<br/>(undefined).
      end
      p2->>p1: 'y'
      Note over p1: state: 1 gone<br/>sends Bob: 'bye'<br/>drops Bob
      p1->>p2: 'bye'
      Note over p2: state: ['bye']
      p1-xp2: dropped
    "
  `)
})

test('a message that has not arrived is shown as such', () => {
  const early = trace.slice(0, 7)
  expect(sequenceDiagram(early)).toContain("Not arrived: Ada to universe, 'x'\nNot arrived: Bob to universe, 'y'")
  expect(sequenceDiagram(early, { format: 'svg' }).match(/stroke-dasharray/g)).toHaveLength(2)
})

test('ticks that send nothing are folded', () => {
  const text = sequenceDiagram(simulate(null, { Ada: counter(), Bob: counter() }, { ticks: 500 }).trace)
  expect(text).toMatch(/Ada ticks 500 times\n.*state: 500\n.*Bob ticks 500 times/)
})

test('many worlds and long messages stay within a terminal', () => {
  const crowd = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`Player number ${n}`, talker]))
  const run = simulate(relay, crowd, { script: [{ at: 1, world: 'Player number 7', send: 'long '.repeat(5000) }] })
  const lines = sequenceDiagram(run.trace).split('\n')
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(112)
  expect(lines[0]).toContain('33 others')
  expect(lines.filter((line) => line.includes(' sends Player'))).toHaveLength(1)
})

const roomOf = (names) => roomDiagram(names.map((name, at) => ({ event: { type: 'new', world: `${name}#${at + 1}` } })))
const CLASS = roomOf(Array.from({ length: 8 }, (_, at) => `Student ${101 + at}`))
const laneNames = (svg) => [...svg.split('data-heads')[1].matchAll(/>([^<]+)<\/text>/g)].map(([, name]) => name)

test('names that are too long for one line of lanes stand on two, each above its own lane', () => {
  const run = simulate(relay, Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`Student 10${n}`, talker])))
  expect(`\n${sequenceDiagram(run.trace).split('\n').slice(0, 3).join('\n')}`).toMatchInlineSnapshot(`
    "
       Student 101 Student 103 Student 104
             Student 102  universe   Student 105
        0   |     |     |     o     |     | universe starts"
  `)
})

test('names that must be cut keep the part that tells them apart', () => {
  const teams = ['The team of Ada, who plays first', 'The team of Bob, who plays first']
  const { trace } = simulate(relay, Object.fromEntries(teams.map((name) => [name, talker])))
  expect(laneNames(sequenceDiagram(trace, { format: 'svg' }))).toEqual([
    'The team of A… first',
    'universe',
    'The team of B… first',
  ])
  expect(diagramText(CLASS)).toMatch(/^ +Stu…t 101#1 Stu…t 103#3 /)
})

test("a full room's diagram fits the console on a laptop, with its names whole and its text at full size", () => {
  const svg = diagramSvg(CLASS, 790)
  const [, width, drawnWidth] = /^<svg [^>]*width="(\d+)"[^>]*viewBox="0 0 (\d+) [^>]*font-size="12"/.exec(svg)
  expect(Number(width)).toBeLessThanOrEqual(790)
  expect(drawnWidth).toBe(width)
  expect(laneNames(svg)).toEqual(CLASS.lanes)
})

test("users' text stays text", () => {
  const nasty = '<script>&";\n%%\u001b[2J\ud800'
  const parrot = bigBang(nasty, { toDraw: blank })
  const host = universe(0, { toText: () => nasty })
  const run = simulate(host, { [nasty]: parrot }, { script: [{ at: 0, world: nasty, send: nasty }] })
  for (const format of ['text', 'svg', 'mermaid'])
    expect(sequenceDiagram(run.trace, { format })).not.toContain('\u001b')
  expect(sequenceDiagram(run.trace, { format: 'svg' })).not.toMatch(/<script|&(?!#\d+;)|\p{Cs}/u)
  expect(sequenceDiagram(run.trace, { format: 'mermaid' }).replace(/#\d+;|<br\/>/g, '')).not.toMatch(/[<;#%&]/)
})

test("a live room is drawn from the universe's side alone, and namesakes are kept apart", () => {
  const diagram = roomDiagram(
    [
      { event: { type: 'new', world: 'Ada#1' }, text: 'one' },
      {
        event: { type: 'message', world: 'Ada#2', message: 7 },
        mails: [{ to: 'Ada#1', message: 7 }],
        disconnects: ['Ada#2'],
      },
      { event: { type: 'disconnect', world: 'Ada#1' }, fault: 'onDisconnect: oh no' },
    ],
    { firstStep: 10 },
  )
  expect(`\n${diagramText(diagram)}`).toMatchInlineSnapshot(`
    "
            Ada#1   universe    Ada#2
       10     |-------->o         |   Ada#1 joins
              |         |         |     state: one
       11     |         o<--------|   universe receives from Ada#2: 7
              |  <......|         |     sends Ada#1: 7
              |         |......x  |     drops Ada#2
       12     |--------x!         |   universe hears that Ada#1 has left
              |         |         |     FAULT onDisconnect: oh no"
  `)
  expect(diagramMermaid(diagram)).toContain('p2->>p1: 7\n  p1->>p0: 7\n  p1-xp2: dropped')
})
