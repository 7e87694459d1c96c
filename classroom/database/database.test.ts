import { describe, expect, onTestFinished, test } from 'vitest'
import { runCli } from '../../test-support/cli.js'
import { faultyWayTo, hasPostgres, newDatabase, query } from '../../test-support/database.js'
import { upTo } from '../../test-support/network.js'
import { freePort } from '../../test-support/tcp.js'
import { Table } from '../store/table.js'
import { Commits } from './commits.js'
import { DatabaseRecords } from './database-records.js'
import { takeOver } from './directory.js'
import { giveUp, renew, takeLease } from './lease.js'
import { openDatabase } from './schema.js'

async function server(address) {
  const database = await openDatabase(address)
  onTestFinished(() => database.close())
  const { id, slot } = await takeLease(database, { address: '', games: {} })
  return { database, id, slot, records: new DatabaseRecords(database, { server: () => id }) }
}

const countIn = (records) =>
  new Table(records, 'counts', 1).change('a', (value) => ({ count: (value?.count ?? 0) + 1 }))

describe.skipIf(!hasPostgres)('in a database', () => {
  test('servers that start at once make the tables once, take different slots, and lose no change', async () => {
    const address = await newDatabase()
    const servers = await Promise.all(upTo(6).map(() => server(address)))
    expect(new Set(servers.map(({ slot }) => slot)).size).toBe(6)
    await Promise.all(upTo(30).map((at) => countIn(servers[at % 6].records)))
    expect(await countIn(servers[0].records)).toEqual({ count: 31 })

    const seen = []
    const task = async ({ records }) => seen.push('in') && records.ids('counts').then(() => seen.push('out'))
    await Promise.all(servers.map((each) => each.records.alone('task', () => task(each))))
    expect(seen).toEqual(upTo(6).flatMap(() => ['in', 'out']))
  })

  test("a later release's tables are refused", async () => {
    const address = await newDatabase()
    await server(address)
    await query(address, 'insert into teachpack.migrations values (2)')
    await expect(openDatabase(address)).rejects.toThrow('its tables have version 2, from a later teachpack')
  })

  test('a write to a record whose answer was lost counts once', async () => {
    const way = await faultyWayTo(await newDatabase())
    const { records } = await server(way.address)
    for (const write of [() => countIn(records), () => records.append(['notes', 'a'], 1)]) {
      way.loseAnswerTo = 'store_record'
      await write()
    }
    expect(way.answersLost).toBe(2)
    expect([await countIn(records), await records.read(['notes', 'a'])]).toEqual([{ count: 2 }, [1]])
  })

  test('a server that has lost its lease writes nothing, and what waited for that is never done', async () => {
    const address = await newDatabase()
    const { database, id, records } = await server(address)
    const done = []
    const commits = new Commits(database, id, { fenced: () => commits.end(), stored() {} })
    const row = commits.batch().make({ published: '', name: 'a.jsonl', edition: null }, '')
    commits.batch().write(row, 'journal', 0, Buffer.from('held\n'))
    commits.after(() => done.push('held'))
    expect(done).toEqual([])
    expect(await commits.settled()).toBe(true)

    await giveUp(database, id)
    commits.batch().write(row, 'journal', 5, Buffer.from('lost\n'))
    commits.after(() => done.push('lost'))
    expect(await commits.settled()).toBe(false)
    expect(done).toEqual(['held'])
    expect(await query(address, 'select bytes from teachpack.pieces')).toEqual([{ bytes: Buffer.from('held\n') }])
    await expect(countIn(records)).rejects.toThrow('away for too long')
  })

  test('rooms with no owner are taken over once: first those that are waited for, and by the code that wrote them', async () => {
    const address = await newDatabase()
    const [old, other] = [await server(address), await server(address)]
    await query(
      address,
      `insert into teachpack.journals (id, published, name, game, code, edition)
       select gen_random_uuid(), '', code, 'chat', code, 'old' from unnest('{a,b,c}'::text[]) as code`,
    )
    const take = ({ database, id }, edition, ...rest) =>
      takeOver(database, { server: id, game: 'chat', edition }, ...rest)
    const owned = async () =>
      (await query(address, 'select code from teachpack.journals where owner is not null')).map(({ code }) => code)
    await renew(old.database, old.id, { address: '', games: { chat: 'old' } })
    expect(await take(other, 'new', 10)).toBe(0)
    expect([await take(old, 'old', 1, ['b']), await owned()]).toEqual([1, ['b']])
    await giveUp(old.database, old.id)
    expect([await take(other, 'new', 10), await take(other, 'new', 10)]).toEqual([3, 0])
  })

  test('a wrong password is named, and not shown', async () => {
    const address = (await newDatabase()).replace(/:[^:@]*@/, ':hunter2@')
    const { stderr } = await runCli(['serve', 'war', '--database', address])
    expect(stderr).toMatch(
      /^postgres:\/\/teach@127\S+ cannot be used: the database says: password authentication failed/,
    )
    expect(stderr).not.toContain('hunter2')
  })
})

test.each([
  [['--database', 'postgres://me:hunter2@127.0.0.1:PORT/class'], 'the database is out of reach (connect ECONNREFUSED'],
  [['--database', 'postgres://127.0.0.1:PORT/class?user=me&password=hunter2'], 'out of reach'],
  [['--database', 'postgres://me:12/hunter2@127.0.0.1:PORT/class'], 'write / as %2F'],
  [['--database', 'host=127.0.0.1 password=hunter2'], 'is written postgres://'],
  [['--databse=postgres://me:hunter2@127.0.0.1:PORT/class'], 'unknown option'],
  [['postgres://me:hunter2@127.0.0.1:PORT/class'], 'postgres://me@127'],
])('serve %j says what is wrong, and not the password', async (args, words) => {
  const port = String(await freePort())
  const { code, stdout, stderr } = await runCli(['serve', ...args.map((each) => each.replace('PORT', port))])
  expect([code, stderr]).toEqual([1, expect.stringContaining(words)])
  expect(stdout + stderr).not.toContain('hunter2')
})
