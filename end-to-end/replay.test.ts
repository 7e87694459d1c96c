import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { beforeAll, expect, test, vi } from 'vitest'
import { folderWith, runCli, startCli, startSite } from '../test-support/cli.js'
import { readJournal } from '../universe/journal/read.js'
import { startClass, TALLY } from '../classroom/console/fixtures/class.js'
import tally from '../classroom/console/fixtures/tally.js'
import { stepThrough } from '../classroom/console/replay/stepper.js'
import { runnerOf } from '../universe/runner.js'
import { JournalFile } from '../universe/server/journal-file.js'

let folder
let journal
const replay = (...args) => runCli(['replay', ...args], folder)

// Step 1 is Ada joining. Then she sends 1, 2, 'seven', 0 and 5.
beforeAll(async () => {
  const lab = await startClass()
  const ada = lab.student('Ada', 'lab')
  for (const key of '12x05') ada.key(key)
  await vi.waitFor(() => expect(ada.state()).toEqual([1, 3, 8]), 30_000)
  const [{ id }] = (await lab.ask('overview')).rooms
  journal = await (await lab.request('journal', { room: id })).text()
  await ada.close()
  await lab.stop()
  folder = folderWith({
    'lab 1.jsonl': journal,
    'tally/universe.ts': TALLY,
    'edited/universe.ts': TALLY.replace('sum: sum + added', 'sum: added === 5 ? 0 : sum + added'),
  })
})

test('it prints each step, the faults and the last state', async () => {
  const { code, stdout } = await replay('lab 1.jsonl', 'tally')
  expect(code).toBe(0)
  expect(stdout).toMatch(/^Room lab \(\w+\) of tally/)
  expect(stdout).toMatch(/3 {2}universe receives from Ada#1: 2\n +state: the sum is 3\n +sends Ada#1: 3\n/)
  expect(stdout).toMatch(/REFUSED [^]*FAULT [^]*Nothing to add[^]*universe\.ts/)
  expect(stdout).toContain("{ worlds: ['Ada#1'], sum: 8 }")
  expect(stdout).toContain('6 steps replayed')
})

test('--from and --to choose a part', async () => {
  const { stdout } = await replay('lab 1.jsonl', 'tally', '--from', '2', '--to', '3')
  expect(stdout.match(/^ +\d+(?= {2})/gm).map(Number)).toEqual([2, 3])
  expect(stdout).toContain("The state after step 3:\n  { worlds: ['Ada#1'], sum: 3 }")
})

test('it exports the diagram as text, Mermaid or SVG', async () => {
  expect((await replay('lab 1.jsonl', 'tally', '--diagram', 'text')).stdout).toMatch(/^ +6 .*-->?o.*Ada#1: 5$/m)
  expect((await replay('lab 1.jsonl', 'tally', '--diagram', 'mermaid')).stdout).toMatch(/^sequenceDiagram\n/)
  await replay('lab 1.jsonl', 'tally', '--out', 'lab.svg', '--from', '5')
  expect(readFileSync(join(folder, 'lab.svg'), 'utf8').match(/^<svg |data-step="\d+"/g)).toEqual([
    '<svg ',
    'data-step="5"',
    'data-step="6"',
  ])
})

test('with edited code it shows the steps that still hold, and names the first that differs', async () => {
  const { code, stdout, stderr } = await replay('lab 1.jsonl', 'edited')
  expect(code).toBe(1)
  expect(stdout).toContain('the sum is 3')
  expect(stderr).toMatch(/step 6 \(line \d+: Ada#1 sends 5\) no longer gives the same state/)
})

test('a torn last line is passed over and a damaged one is named', async () => {
  writeFileSync(join(folder, 'torn.jsonl'), `${journal}{"type":"mess`)
  writeFileSync(join(folder, 'damaged.jsonl'), journal.replace('"message":2', '"message":3'))
  expect((await replay('torn.jsonl', 'tally', '--quiet')).stdout).toMatch(/^6 steps .* unfinished last line/)
  expect(await replay('damaged.jsonl', 'tally')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('line 4 is damaged'),
  })
})

test.each([
  [['lab 1.jsonl'], /of the game 'tally', which is not bundled/],
  [['nothing.jsonl'], /^There is no journal at nothing.jsonl/],
  [['tally/universe.ts', 'tally'], /line 1 is not the header of a journal/],
  [['lab 1.jsonl', 'tally', '--step'], /^--step needs a terminal/],
  [['lab 1.jsonl', 'tally', '--from', '7'], /^There is no step 7: the journal has 6 steps/],
  [['lab 1.jsonl', 'tally', '--out', 'lab 1.jsonl'], /^--out names the journal itself/],
])('replay %j is refused', async (args, reason) => {
  expect(await replay(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) })
})

test('stepping goes forward, back and to the end', async () => {
  const path = join(folder, 'lab 1.jsonl')
  const output = new PassThrough()
  const input = Readable.from(['\n3\nb\ns\ne\nq\n'])
  const stored = new JournalFile(path)
  await stepThrough({ stored, journal: readJournal(stored), runner: runnerOf(tally) }, 0, input, output)
  const screen = await text(output.end())
  expect(screen.match(/(?<=step )\d+(?=> )/g).map(Number)).toEqual([0, 1, 3, 2, 2, 6])
  expect(screen).toContain("The state after step 2:\n  { worlds: ['Ada#1'], sum: 1 }")
  expect(screen).toContain('That is the last step.')
})

test('a bundled game is found by the header', async () => {
  const site = await startSite(['serve', 'war'])
  const [link] = await site.waitFor(/http\S+console\?key=\S+(?=\s)/)
  const ask = (route, query = '') => fetch(link.replace('console?', `console/${route}?${query}&`))
  const rooms = async () => (await (await ask('overview', 'ended')).json()).rooms
  const bots = startCli(['bots', 'war', '--register', `${site.url}/war`, '--count', '2'])
  await expect.poll(rooms, { timeout: 90_000, interval: 200 }).not.toEqual([])
  writeFileSync(join(folder, 'war.jsonl'), await (await ask('journal', `room=${(await rooms())[0].id}`)).text())
  await Promise.all([bots.stop(), site.stop()])
  const { code, stdout } = await replay('war.jsonl')
  expect(code).toBe(0)
  expect(stdout).toMatch(/type: 'deal'[^]*phase: 'over'/)
})
