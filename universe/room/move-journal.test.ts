import { expect, onTestFinished, test, vi } from 'vitest'
import { memoryStore } from '../../test-support/memory-store.js'
import { moveJournal } from './move-journal.js'

test.each([
  [2, 'ended/KTBW', []],
  [Infinity, 'rooms/KTBW', ['rooms/KTBW could not be moved to ended: resource busy.']],
])('a journal that is held for %d attempts ends up at %s', (held, location, reports) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const journal = memoryStore().create({ code: 'KTBW' })
  function move(to) {
    if (held-- > 0) throw Object.assign(new Error('resource busy'), { code: 'EBUSY' })
    journal.move(to)
  }
  const heard = []
  moveJournal({ ...journal, move }, 'ended', { report: ({ text }) => heard.push(text) })
  vi.runAllTimers()
  expect([journal.location(), heard]).toEqual([location, reports])
})
