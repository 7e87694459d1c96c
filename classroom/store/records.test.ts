import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { FolderRecords } from './folder-records.js'
import { Table } from './table.js'

const KEY = ['notes', 'one']

async function withTwoEntries() {
  const folder = folderWith()
  const records = new FolderRecords(folder)
  await Promise.all([records.append(KEY, { text: 'é\n\u2028' }), records.append(KEY, 2)])
  return { folder, records, file: join(folder, 'records/notes/one.jsonl') }
}

test('entries come back in order, only their owner can read them, and the size follows', async () => {
  const { folder, records, file } = await withTwoEntries()
  expect(await new FolderRecords(folder).read(KEY)).toEqual([{ text: 'é\n\u2028' }, 2])
  expect(statSync(file).mode & 0o077).toBe(0)
  for (const each of [records, new FolderRecords(folder)]) expect(await each.size()).toBe(statSync(file).size)
  await records.update(KEY, () => [])
  expect([await records.size(), await records.ids('notes')]).toEqual([0, []])
})

test('changes that are made at once are made one after another', async () => {
  const table = new Table(new FolderRecords(folderWith()), 'counts', 1)
  await Promise.all(
    Array.from({ length: 20 }, () => table.change('a', (value) => ({ count: (value?.count ?? 0) + 1 }))),
  )
  expect(await table.get('a')).toMatchObject({ count: 20 })
})

test('a line that a kill cut short is dropped, and the next follows on', async () => {
  const { records, file } = await withTwoEntries()
  appendFileSync(file, '[123,{"ha')
  expect(await records.read(KEY)).toHaveLength(2)
  await records.append(KEY, 3)
  expect((await records.read(KEY)).slice(1)).toEqual([2, 3])
})

test("a record that is damaged, or a later release's, is refused and left as it is", async () => {
  const { records, file } = await withTwoEntries()
  const damaged = readFileSync(file, 'utf8').replace(',2]', ',3]')
  writeFileSync(file, damaged)
  await expect(records.update(KEY, () => [1])).rejects.toThrow('notes/one is damaged at line 2')
  expect(readFileSync(file, 'utf8')).toBe(damaged)

  await new Table(records, 'counts', 2).change('a', () => ({ count: 1 }))
  await expect(new Table(records, 'counts', 1).change('a', () => ({}))).rejects.toThrow('a later release')
})

test('no key leads out of the folder', () => {
  expect(() => new FolderRecords(folderWith()).read(['notes', '../x'])).toThrow('is not a key')
})
