// One suite for both ways of keeping things: a data folder, and a database. Each test opens its store a second time.
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { hasPostgres, newDatabase } from '../../test-support/database.js'
import { sealLine } from '../../universe/journal/format.js'
import { openFolderStore, storeIn } from '../../universe/server/folder-store.js'
import { FolderRecords } from '../store/folder-records.js'
import { MirroredStore } from '../store/mirror.js'
import { Table } from '../store/table.js'
import { Commits } from './commits.js'
import { DatabaseRecords } from './database-records.js'
import { takeOver } from './directory.js'
import { giveUp, takeLease } from './lease.js'
import { openDatabase } from './schema.js'
import { WorkingCopy } from './working-copy.js'

/** Each gives a function that closes whatever it opened last, and opens the same place as a new server would. */
const KINDS = {
  async 'a data folder'() {
    const folder = folderWith()
    let store
    onTestFinished(() => store.close())
    return async () => {
      store?.close()
      return { store: (store = await openFolderStore(folder)), records: new FolderRecords(folder) }
    }
  },
  async 'a database'() {
    const database = await openDatabase(await newDatabase())
    onTestFinished(() => database.close())
    let close
    return async () => {
      await close?.()
      const { id } = await takeLease(database, { address: '', games: {} })
      const commits = new Commits(database, id, { fenced() {}, stored() {} })
      close = () => commits.settled().then(() => giveUp(database, id))
      const folder = join(folderWith(), 'copy')
      const copy = new WorkingCopy(database, commits, { server: id, game: 'chat', published: '', edition: 'a' }, folder)
      await takeOver(database, copy.holder, 100)
      await copy.fetch('all')
      const store = new MirroredStore(
        storeIn(folder, () => {}),
        (change) => copy.take(change),
      )
      return { store, records: new DatabaseRecords(database, { server: () => id }) }
    }
  },
}

function begin(store, code, started = 1) {
  const header = {
    teachpack: 'journal',
    version: 2,
    game: 'chat',
    room: null,
    code,
    started,
    seed: [1, 2, 3, 4],
    check: 0,
  }
  const journal = store.create(header)
  const [first] = sealLine(header, 0)
  journal.append(first)
  return { journal, first }
}

const textOf = (journal) => Buffer.from(journal.read(0, 20_000_000)).toString()
const codesOf = (journals) => journals.map((journal) => JSON.parse(textOf(journal).split('\n')[0]).code)

const KEY = ['notes', 'one']

describe.each(Object.keys(KINDS).slice(0, hasPostgres ? 2 : 1))('%s', (kind) => {
  test('gives back journals byte for byte, oldest first, however long', async () => {
    const open = await KINDS[kind]()
    const { store } = await open()
    begin(store, 'LATE', 2000)
    const { journal, first } = begin(store, 'SOON', 1000)
    const lines = ['é\0\u2028😀\n', `${'long '.repeat(900_000)}\n`, 'after\n']
    for (const line of lines) journal.append(line)
    expect(journal.size()).toBe(Buffer.byteLength(first + lines.join('')))

    const next = (await open()).store.journals()
    expect(codesOf(next)).toEqual(['SOON', 'LATE'])
    next[0].truncate(journal.size())
    next[0].append('last\n')
    expect(textOf((await open()).store.journals()[0]) === `${first}${lines.join('')}last\n`).toBe(true)
  })

  test('cuts a journal off in the middle of what was added at once, and goes on from there', async () => {
    const open = await KINDS[kind]()
    const { journal, first } = begin((await open()).store, 'BCDF')
    journal.append('whole\ntor')
    const [again] = (await open()).store.journals()
    again.truncate(first.length + 6)
    again.append('next\nwrong')
    again.truncate(first.length + 11)
    expect(textOf((await open()).store.journals()[0])).toBe(`${first}whole\nnext\n`)
  })

  test('replaces companions and adds to them, and drops them when the journal moves', async () => {
    const open = await KINDS[kind]()
    const { journal } = begin((await open()).store, 'BCDF')
    journal.writeCompanion('snapshot', 'a long first one')
    journal.writeCompanion('bots', 'old')
    const [second] = (await open()).store.journals()
    second.writeCompanion('snapshot', 'short')
    second.writeCompanion('bots', 'é\n')
    second.appendToCompanion('bots', 'two\n')

    const [third] = (await open()).store.journals()
    expect(['snapshot', 'bots'].map((which) => third.readCompanion(which))).toEqual(['short', 'é\ntwo\n'])
    expect(() => third.readCompanion('checkpoint')).toThrow()
    third.move('ended')
    const [ended] = await (await open()).store.endedSince(0, 10)
    expect(() => ended.readCompanion('snapshot')).toThrow()
  })

  test('keeps apart the journals that go on, have ended, were set aside and were discarded', async () => {
    const open = await KINDS[kind]()
    const { store } = await open()
    const [, ended, aside, discarded] = ['LIVE', 'OVER', 'SIDE', 'GONE'].map((code) => begin(store, code).journal)
    ended.move('ended')
    aside.move('set-aside')
    discarded.discard()
    for (const each of [store, (await open()).store]) {
      const found = [each.journals(), await each.endedSince(0, 10), await each.setAside(10)]
      expect(found.map(codesOf)).toEqual([['LIVE'], ['OVER'], ['SIDE']])
      expect(await each.endedSince(Date.now() + 60_000, 10)).toEqual([])
    }
  })

  test("gives back a record's entries in order, and the size follows", async () => {
    const open = await KINDS[kind]()
    const { records } = await open()
    expect([await records.read(KEY), await records.size()]).toEqual([[], 0])
    await records.update(KEY, () => [{ text: 'é\n\0\u2028\ud800' }])
    await Promise.all([records.append(KEY, 2), records.append(KEY, null), records.append(['notes', 'B-2'], 4)])
    const size = await records.size()

    const again = (await open()).records
    expect(await again.read(KEY)).toEqual([{ text: 'é\n\0\u2028\ud800' }, 2, null])
    expect([await again.ids('notes'), await again.size()]).toEqual([['B-2', 'one'], size])
    for (const id of ['one', 'B-2']) await again.update(['notes', id], () => [])
    expect([await again.ids('notes'), await again.size()]).toEqual([[], 0])
  })

  test('makes changes that come at once one after another, and none that throws', async () => {
    const { records } = await (await KINDS[kind]())()
    const table = new Table(records, 'counts', 1)
    await Promise.all(
      Array.from({ length: 20 }, () => table.change('a', (value) => ({ count: (value?.count ?? 0) + 1 }))),
    )
    await expect(table.change('a', () => JSON.parse('{'))).rejects.toThrow(SyntaxError)
    expect(await table.get('a')).toMatchObject({ count: 20 })
    await expect(new Table(records, 'counts', 0).change('a', () => ({}))).rejects.toThrow('a later release')
    await expect(async () => records.read(['notes', '../x'])).rejects.toThrow('is not a key')
  })
})
