import { mkdirSync, readFileSync, rmdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { TroublesFile } from './troubles-file.js'
import { Troubles } from './troubles.js'

const VERSION_1 = readFileSync(new URL('fixtures/troubles-1.json', import.meta.url), 'utf8')
const THAT_DAY = 1798526003000

beforeEach(() => void vi.useFakeTimers({ now: THAT_DAY }))
afterEach(() => void vi.useRealTimers())

function open(folder, troubles = new Troubles()) {
  const said = []
  const file = new TroublesFile(folder, troubles, (report) => {
    said.push(report.text)
    troubles.add(report, undefined, Date.now())
  })
  return { troubles, file, said }
}

const refuse = (troubles, world, text) =>
  troubles.add({ type: 'refused', game: 'war', room: 'BCDF', world, text }, undefined, Date.now())
const names = ({ troubles }) => troubles.list('').students.map(({ name }) => name)

test('version 1 opens whole', () => {
  const { troubles, said } = open(folderWith({ 'troubles.json': VERSION_1 }))
  expect(troubles.all()).toEqual(JSON.parse(VERSION_1).troubles)
  expect(troubles.list('zoe').students).toMatchObject([
    { name: 'Zoë', troubles: [{ where: 'war · GHJK', text: 'onKey: oops\nat world.ts:3' }] },
    { name: 'Zoë', troubles: [{ where: 'war · Lab 1', roomId: 'BCDF-my6x1k2a', count: 3 }] },
  ])
  expect(said).toEqual([])
})

test('troubles from while the server starts, and dismissals, are written within a second', () => {
  const folder = folderWith({ 'troubles.json': VERSION_1 })
  const early = new Troubles()
  refuse(early, 'Ada#1', 'early')
  open(folder, early)
  vi.advanceTimersByTime(1000)
  expect(names(open(folder))).toEqual(['Ada', 'Zoë', 'Zoë', 'The server'])
  early.dismiss('Zoë')
  vi.advanceTimersByTime(1000)
  expect(names(open(folder))).toEqual(['Ada', 'The server'])
})

test("yesterday's class does not come back", () => {
  vi.setSystemTime(THAT_DAY + 12 * 3_600_000)
  expect(names(open(folderWith({ 'troubles.json': VERSION_1 })))).toEqual([])
})

test('the file has the latest troubles that fit in a megabyte', () => {
  const folder = folderWith()
  const { troubles, file } = open(folder)
  for (let student = 1; student <= 500; student++) refuse(troubles, `S${student}#1`, '李'.repeat(2000))
  file.flush()
  expect(statSync(join(folder, 'troubles.json')).size).toBeLessThan(1_000_100)
  expect(open(folder).troubles.all()).toEqual(troubles.all().slice(-217))
})

test.each([
  [VERSION_1.slice(0, 200), /JSON/],
  ['', /JSON/],
  ['[]', /some other kind of file/],
  [VERSION_1.replace('"count":3', '"count":"3"'), /it is damaged/],
  [VERSION_1.replace('"version":1', '"version":2'), /version 2, from a later teachpack/],
])('a file that cannot be read is named and kept (%#)', (text, why) => {
  const folder = folderWith({ 'troubles.json': text })
  const { file, said } = open(folder)
  expect(said).toEqual([expect.stringContaining(join(folder, 'troubles.json'))])
  expect(said[0]).toMatch(why)
  file.flush()
  expect(readFileSync(join(folder, 'troubles.json.set-aside'), 'utf8')).toBe(text)
  expect(open(folder).said).toEqual([])
})

test('a file that cannot be written is named once, and written when it can be', () => {
  const folder = folderWith()
  mkdirSync(join(folder, 'troubles.json.new'))
  const { troubles, said } = open(folder)
  refuse(troubles, 'Ada#1', 'first')
  vi.advanceTimersByTime(10_000)
  expect(said).toEqual([expect.stringMatching(/troubles\.json cannot be written/)])
  rmdirSync(join(folder, 'troubles.json.new'))
  vi.advanceTimersByTime(1000)
  expect(names(open(folder))).toEqual(['The server', 'Ada'])
})
