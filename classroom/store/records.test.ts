// What only files do. classroom/database/stores.test.ts has what any store does.
import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { FolderRecords } from './folder-records.js'

const KEY = ['notes', 'one']

async function withTwoEntries() {
  const folder = folderWith()
  const records = new FolderRecords(folder)
  await Promise.all([records.append(KEY, { text: 'é\n\u2028' }), records.append(KEY, 2)])
  return { records, file: join(folder, 'records/notes/one.jsonl') }
}

test('only their owner can read them, and their size is that of their files', async () => {
  const { records, file } = await withTwoEntries()
  expect(statSync(file).mode & 0o077).toBe(0)
  expect(await records.size()).toBe(statSync(file).size)
})

test('a line that a kill cut short is dropped, and the next follows on', async () => {
  const { records, file } = await withTwoEntries()
  appendFileSync(file, '[123,{"ha')
  expect(await records.read(KEY)).toHaveLength(2)
  await records.append(KEY, 3)
  expect((await records.read(KEY)).slice(1)).toEqual([2, 3])
})

test('a record that is damaged is refused and left as it is', async () => {
  const { records, file } = await withTwoEntries()
  const damaged = readFileSync(file, 'utf8').replace(',2]', ',3]')
  writeFileSync(file, damaged)
  await expect(records.update(KEY, () => [1])).rejects.toThrow('notes/one is damaged at line 2')
  expect(readFileSync(file, 'utf8')).toBe(damaged)
})
