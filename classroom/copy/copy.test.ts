import { cpSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { inPackage } from '../../compile/node/installation.js'
import { folderWith } from '../../test-support/cli.js'
import { hasPostgres, newDatabase, query } from '../../test-support/database.js'
import { lockFolder } from '../../universe/server/lock.js'
import { openDatabase } from '../database/schema.js'
import { FolderRecords } from '../store/folder-records.js'
import { compare } from './compare.js'
import { copyToDatabase, copyToFolder } from './copy.js'
import { readFolder } from './read-folder.js'

const RELEASED = inPackage('end-to-end/releases/fixtures/bba7fee/rooms')
const WAR = readFileSync(join(RELEASED, '2026-12-26T08-55-26-442Z-war-VSFG.jsonl'), 'utf8')
const ENDED = new Date('2026-03-04T05:06:07Z')

async function recordOf(...entries) {
  const folder = folderWith()
  await new FolderRecords(folder).update(['a', 'b'], () => entries)
  return readFileSync(join(folder, 'records/a/b.jsonl'), 'utf8')
}

const RECORD = await recordOf({ version: 1 }, 'é \0 \ud800', null)
const SMALL = {
  'rooms/war.jsonl': WAR,
  'rooms/war.jsonl.bots': 'bots\n',
  'ended/old.jsonl': WAR,
  'records/notes/one.jsonl': RECORD,
  'console-key': 'the-key-of-the-console\n',
  'table-key': 'the key to tables\n',
}

function dataFolder(files = {}) {
  const folder = folderWith({ ...SMALL, ...files })
  utimesSync(join(folder, 'ended/old.jsonl'), ENDED, ENDED)
  return folder
}

/** Each file's bytes, as text. */
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'latin1')]),
  )

async function filled() {
  const database = await newDatabase()
  await copyToDatabase(dataFolder(), database)
  return database
}

test.each([
  [{}, []],
  [{ 'rooms/war.jsonl': WAR.replace('Ada', 'Eve') }, ['the journal rooms/war.jsonl differs']],
  [{ 'rooms/war.jsonl.bots': '' }, ['the bots file of rooms/war.jsonl is missing']],
  [{ 'snapshots/war.json': '{}' }, ['the snapshot file of rooms/war.jsonl is only in the copy']],
  [{ 'records/notes/one.jsonl': RECORD + RECORD }, ['the record notes/one differs']],
  [{ 'console-key': '', 'table-key': 'x' }, ["the console's key differs", 'the key to saved tables differs']],
])('the check notices change %#', async (change, differences) => {
  expect(await compare(readFolder(dataFolder()), readFolder(dataFolder(change)))).toMatchObject({ differences })
})

describe.skipIf(!hasPostgres)('a copy', () => {
  test('there and back has the same bytes, however odd, and names what it leaves', async () => {
    const odd = {
      'rooms/war.jsonl.checkpoint': 'checkpoint',
      'snapshots/war.json': 'snapshot',
      'rooms/torn.jsonl': `${WAR}{"type":"new","at`,
      'rooms/empty.jsonl': '',
      'rooms/large.jsonl': WAR + `${'é'.repeat(500)}\n`.repeat(9000),
      'ended/war.jsonl': WAR,
      'set-aside/header.jsonl': WAR.replace(
        '"seed"',
        '"from":{"moment":[],"roster":{"members":[{"tokem":"a"}]}},"seed"',
      ),
      'ended/old.jsonl.bots': 'bots\n',
      "set-aside/it's not text.jsonl": Buffer.alloc(5_000_001, Buffer.from([0xff, 0, 0xc3])),
      'published/abc-0123/rooms/war.jsonl': WAR,
      'published/abc-0123/snapshots/war.json': 'another',
      'published/abc-0123/ended/over.jsonl': WAR,
      ...Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`ended/${at}.jsonl`, `${at}\n`])),
    }
    const left = { 'troubles.json': '{}', 'copies/a/b': '', 'rooms/notes.txt': '', 'snapshots/lost.json': '{}' }
    const folder = dataFolder({ ...odd, ...left, 'records/notes/one.jsonl': `${RECORD}[12,` })
    symlinkSync('nowhere', join(folder, 'rooms/link.jsonl'))
    const before = filesIn(folder)
    const [database, back] = [await newDatabase(), folderWith()]

    const { notes, counts } = await copyToDatabase(folder, database)
    expect(notes.map((note) => /\S*[/.]\w\S*|copies\//.exec(note)[0])).toEqual([
      'copies/',
      'rooms/link.jsonl',
      'rooms/notes.txt',
      'snapshots/lost.json',
      'troubles.json',
      'notes/one',
      'rooms/empty.jsonl',
    ])
    expect(counts).toMatchObject({ journals: 310, companions: 5, records: 1, keys: 2 })
    expect(filesIn(folder)).toEqual(before)
    // A journal that has ended with the same code does not take the members from one that goes on.
    expect(await query(database, 'select code from teachpack.members')).toEqual([{ code: 'vsfg' }, { code: 'vsfg' }])
    expect(await query(database, 'select from teachpack.journals where owner is not null')).toEqual([])

    expect(await copyToFolder(database, back)).toEqual({ counts, notes: [] })
    expect(filesIn(back)).toEqual(filesIn(dataFolder(odd)))
    expect(statSync(join(back, 'ended/old.jsonl')).mtime).toEqual(ENDED)
  })

  test("of the first release's journals and records is the same folder again", async () => {
    const [folder, database, back] = [dataFolder(), await newDatabase(), folderWith()]
    cpSync(RELEASED, join(folder, 'rooms'), { recursive: true })
    cpSync(inPackage('end-to-end/class/fixtures/version-1/data/records'), join(folder, 'records'), { recursive: true })
    await copyToDatabase(folder, database)
    await copyToFolder(database, back)
    expect(filesIn(back)).toEqual(filesIn(folder))
  })

  test("prefers the folder's key to saved tables to this computer's", async () => {
    vi.stubEnv('TEACHPACK_TABLE_KEY', "this computer's")
    onTestFinished(() => void vi.unstubAllEnvs())
    const keys = await query(await filled(), "select value from teachpack.keys where name = 'table'")
    expect(keys).toEqual([{ value: 'the key to tables' }])
  })

  test('names every damaged record, and copies nothing', async () => {
    const database = await newDatabase()
    const folder = dataFolder({ 'records/notes/a.jsonl': RECORD.replace('é', 'e'), 'records/notes/b.jsonl': '[1' })
    await expect(copyToDatabase(folder, database)).rejects.toThrow(
      /notes\/a is damaged at line 2\n.*notes\/b is damaged at line 1$/,
    )
    expect(await query(database, "select from pg_namespace where nspname = 'teachpack'")).toEqual([])
  })

  test('that fails its check is not kept', async () => {
    const database = await newDatabase()
    await (await openDatabase(database)).close()
    await query(
      database,
      `create function spoil() returns trigger language plpgsql as
         $$ begin new.bytes := set_byte(new.bytes, 2, 0); return new; end $$;
       create trigger spoil before insert on teachpack.pieces for each row when (new.part = 'bots') execute function spoil();
       create rule late as on update to teachpack.journals where new.ended < '2026-04-01' do instead nothing`,
    )
    await expect(copyToDatabase(dataFolder(), database)).rejects.toThrow(
      /2 differences.*\n  the bots file of rooms\/war.jsonl differs\n  the time of ended\/old.jsonl differs$/,
    )
    for (const table of ['journals', 'records', 'keys', 'servers'])
      expect(await query(database, `select from teachpack.${table}`)).toEqual([])
  })

  test.each([
    ["update teachpack.journals set name = '../../' || name", 'is not a name that a journal can have'],
    ["update teachpack.journals set folder = '..'", 'is not a name that a journal can have'],
    ["update teachpack.journals set published = '../..'", 'is not a name that a journal can have'],
    ["update teachpack.journals set folder = 'rooms', name = 'a.jsonl'", "two journals have the name 'rooms/a.jsonl'"],
    ["insert into teachpack.records values ('..', '..', gen_random_uuid(), 0, 0)", 'a name that a record can have'],
    ["update teachpack.entries set json = '{'", 'the record notes/one is damaged'],
    ['delete from teachpack.entries where number = 2', 'the record notes/one is damaged'],
    ["update teachpack.pieces set part = 'other' where part = 'bots'", 'the other file of rooms/war.jsonl is missing'],
    ['insert into teachpack.migrations values (99)', 'Use the release that its servers run'],
    ['drop schema teachpack cascade', 'has nothing to copy'],
  ])('makes no folder after: %s', async (statement, words) => {
    const [database, parent] = [await filled(), folderWith()]
    await query(database, statement)
    await expect(copyToFolder(database, join(parent, 'new', 'data'))).rejects.toThrow(words)
    expect(readdirSync(parent)).toEqual([])
  })

  test('out of a database has nothing that was stored after it began', async () => {
    const [database, back] = [await filled(), folderWith()]
    const writer = new pg.Client(database)
    onTestFinished(() => writer.end())
    await writer.connect()
    await writer.query('begin; lock table teachpack.records')
    const copying = copyToFolder(database, back)
    await expect.poll(() => query(database, 'select from pg_locks where not granted')).toHaveLength(1)
    await writer.query('delete from teachpack.records; delete from teachpack.journals; commit')
    await copying
    expect(filesIn(back)).toEqual(filesIn(dataFolder()))
  })

  test('goes from a data folder only, and only to where there is nothing and nobody', async () => {
    const [database, other] = [await filled(), folderWith({ 'notes.txt': 'mine' })]
    await expect(copyToDatabase(other, database)).rejects.toThrow("has no journals, records or console's key")
    await expect(copyToDatabase(dataFolder(), database)).rejects.toThrow('already has journals or records')
    await expect(copyToFolder(database, other)).rejects.toThrow('is not empty')
    await expect(copyToFolder(database, join(other, 'notes.txt'))).rejects.toThrow('is a file')
    const used = folderWith()
    onTestFinished(await lockFolder(used))
    await expect(copyToFolder(database, used)).rejects.toThrow('is using the folder')
  })

  test('that is made twice at once is made once', async () => {
    const database = await newDatabase()
    const both = await Promise.allSettled([dataFolder(), dataFolder()].map((each) => copyToDatabase(each, database)))
    expect(both.flatMap(({ reason }) => reason?.message ?? [])).toEqual([expect.stringContaining('already has')])
    expect(await query(database, 'select from teachpack.journals')).toHaveLength(2)
  })
})
