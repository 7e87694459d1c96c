import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { memoryStore } from '../../test-support/memory-store.js'
import { BotFile, readSavedBots } from './saved-bots.js'

const STORED = readFileSync(new URL('fixtures/bots-1.jsonl', import.meta.url), 'utf8')

function journalWith(bots) {
  const journal = memoryStore().create({ code: 'KTBW' })
  journal.writeCompanion('bots', bots)
  return journal
}

test("version 1 is read: each bot's last whole line", () => {
  const bots = readSavedBots(journalWith(`${STORED}{"teachpack":"bot","version":1,"number":1,"att`))
  expect(bots.map(({ number, moment }) => [number, moment?.state])).toEqual([
    [1, { deck: ['KH'] }],
    [2, undefined],
  ])
})

test('the file stays short, and keeps the bots that have been quiet', () => {
  const journal = journalWith('')
  const file = new BotFile(journal)
  const [busy, quiet] = readSavedBots(journalWith(STORED))
  file.save(quiet)
  for (let saves = 0; saves < 1100; saves++) file.save(busy)
  expect(readSavedBots(journal)).toEqual([quiet, busy])
  expect(journal.readCompanion('bots').split('\n').length).toBeLessThan(510)
})
