// The journal was written by the server of release bba7fee, in a room that met every rule that has changed since: a
// table is loaded with new limits and another perPlayer, and two players then draw, deal, create and undo at once.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { memoryStore } from '../../test-support/memory-store.js'
import { readJournal } from '../../universe/journal/read.js'
import { replay } from '../../universe/journal/replay.js'
import { runnerOf } from '../../universe/runner.js'
import { universeOf } from './fixtures/playtest'

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8')

function replayed(runner) {
  const stored = memoryStore().create({ code: 'OLD' })
  stored.append(fixture('bba7fee.jsonl'))
  return [...replay(runner, readJournal(stored)).steps].at(-1)
}

test("a room of the first release replays to its end, which by today's rules alone it would not", () => {
  const runner = runnerOf(universeOf(fixture('bba7fee.yaml')))
  const { number, moment } = replayed(runner)
  expect(number).toBe(fixture('bba7fee.jsonl').match(/"check"/g).length - 1)
  expect(JSON.stringify(moment.state)).not.toContain('"former"')
  expect(() => replayed({ ...runner, former: undefined })).toThrow('no longer gives the same state and mail')
})
