import { iworld1, makeBundle, makeMail, universe } from 'teachpack'
import { expect, test } from 'vitest'
import { addRecent, recentDiagram, MOST_RECENT } from './recent-steps.js'
import { runnerOf } from '../../../universe/runner.js'

const plain = runnerOf(universe(0, {}))
const stepOf = (event, { state, mails }) => ({
  event,
  outcome: { moment: { state }, mails, disconnects: [], notes: [] },
})
const message = (mails) => stepOf({ type: 'message', world: iworld1, message: 'hi' }, makeBundle(0, mails))

test('ticks that send nothing share a row, so they do not push messages off the diagram', () => {
  const recent = []
  addRecent(recent, 1, message([]))
  for (let number = 2; number <= 1000; number++) addRecent(recent, number, stepOf({ type: 'tick' }, makeBundle(number)))
  expect(recentDiagram(plain, recent).rows.map(({ step, title }) => [step, title])).toEqual([
    [1, "universe receives from iworld1#1: 'hi'"],
    [1000, 'universe ticks 999 times'],
  ])
})

test('lanes stand in the order of joining, whoever spoke first', () => {
  const recent = []
  for (const [at, world] of ['Zed#10', 'Bob#2', 'Cy#1'].entries())
    addRecent(recent, at + 1, stepOf({ type: 'message', world, message: 'hi' }, makeBundle(0)))
  expect(recentDiagram(plain, recent).lanes).toEqual(['Cy#1', 'Bob#2', 'universe', 'Zed#10'])
})

test('the diagram of large broadcasts to 300 worlds is small, and says what it leaves out', () => {
  const large = Array.from({ length: 5000 }, (_, id) => ({ id, text: 'x'.repeat(500) }))
  const step = message(Array.from({ length: 300 }, (_, at) => makeMail(`W#${at}`, large)))
  const recent = []
  for (let number = 1; number <= 100; number++) addRecent(recent, number, step)
  const diagram = recentDiagram(plain, recent)
  expect([diagram.rows.length, diagram.skipped]).toEqual([MOST_RECENT, 100 - MOST_RECENT])
  expect(diagram.rows[0].details.at(-1).text).toBe('and sends 296 more messages')
  expect(JSON.stringify(diagram).length).toBeLessThan(60_000)
})
