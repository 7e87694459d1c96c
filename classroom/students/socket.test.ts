import { once } from 'node:events'
import { cpSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import * as Y from 'yjs'
import { inPackage } from '../../compile/node/installation.js'
import { docFrom, filesOf } from '../../editor/project/document.js'
import { folderWith } from '../../test-support/cli.js'
import { newIdentity, newListing, workClient } from '../../test-support/work.js'
import { DEFAULT_LIMITS } from '../../universe/room/limits.js'
import { FolderRecords } from '../store/folder-records.js'
import { DEFAULT_WORK_LIMITS } from './limits.js'
import { attachWork } from './socket.js'
import { workIn } from './work.js'

async function serve(limits = {}, folder = folderWith()) {
  const http = createServer()
  const troubles = []
  const records = new FolderRecords(folder)
  const all = { ...DEFAULT_LIMITS, ...DEFAULT_WORK_LIMITS, ...limits }
  const detach = attachWork(http, {
    work: workIn(records, all),
    others: () => ({}),
    limits: all,
    origins: [],
    onTrouble: (_, limit) => troubles.push(limit),
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => detach().then(() => void http.close()))
  const connect = () => workClient(`http://127.0.0.1:${http.address().port}`)
  async function student(identity = newIdentity()) {
    const client = connect()
    return { ...client, ...(await client.call('enter', identity)), identity, listing: newListing(identity) }
  }
  return { connect, student, troubles, records }
}

const write = (text) => (files) => files.set('world.ts', new Y.Text(text))

test('work that was stored in version 1 opens whole, with its code, its versions and its partner', async () => {
  const folder = folderWith()
  cpSync(inPackage('classroom/students/fixtures/version-1'), folder, { recursive: true })
  const { connect, student } = await serve({}, folder)
  for (const code of ['TMKS-XMVQ-VPZV', 'JQFX-XKTS-ZFBM']) {
    const { call, open, projects } = await student(await connect().call('signIn', { code }))
    expect(projects).toMatchObject([{ title: 'Café', lesson: '01-images' }])
    expect((await open(projects[0])).files.toJSON()).toEqual({
      'world.ts': '// one two',
      'dot.png': new Uint8Array([1, 2, 3]),
    })
    const project = projects[0].id
    const [first] = await call('versions', { project })
    const update = Buffer.from(await call('version', { project, ...first }), 'base64')
    expect([...filesOf(docFrom([update]))]).toEqual([['world.ts', '// one']])
  }
})

test("knowing a project's id, or a student's, gives nothing", async () => {
  const { connect, student } = await serve()
  const [ada, eve] = [await student(), await student()]
  await (await ada.open(ada.listing)).save(write('mine'))
  const project = ada.listing.id
  const attempts = [
    ['open', { listing: { ...ada.listing, invitation: `${project}-x` }, vector: 'AA==' }],
    ['save', { project, update: 'AAA=', beginsVersion: false }],
    ['versions', { project }],
    ['version', { project, at: 1e15 }],
    ['share', { project, isShared: true }],
    ['retitle', { project, title: 'Hers' }],
    ['join', { invitation: `${project}-undefined` }],
    ['enter', ada.identity],
  ]
  for (const [name, given] of attempts) await expect(eve.call(name, given), name).rejects.toThrow()
  await eve.call('remove', { project })
  await expect(connect().call('enter', { ...ada.identity, secret: eve.identity.secret })).rejects.toThrow('signed out')
  expect((await (await student(ada.identity)).open(ada.listing)).files.toJSON()).toEqual({ 'world.ts': 'mine' })
})

test('guesses wait in line, and when the line is full not even a right code is answered', async () => {
  const { connect, student } = await serve()
  const { code, identity } = await student()
  expect(code).toMatch(/^[B-Z]{4}-[B-Z]{4}-[B-Z]{4}$/)
  expect(await connect().call('signIn', { code })).toEqual(identity)
  const clients = Array.from({ length: 60 }, connect)
  await Promise.all(clients.map(({ socket }) => once(socket, 'connect')))
  const answers = clients.map(({ call }, at) =>
    call('signIn', { code: at === 59 ? code : 'BBBB-BBBB-BBBB' }).catch(String),
  )
  expect(await answers[59]).toContain('Too many wrong codes')
  for (const { socket } of clients) socket.close()
})

test('what is no call, or no update, is refused and spoils nothing', async () => {
  const ada = await (await serve()).student()
  const { save } = await ada.open(ada.listing)
  await save(write('mine'))
  for (const [name, given] of [
    ['constructor', {}],
    [7, null],
    ['open', { listing: { ...ada.listing, id: '../x' }, vector: '' }],
  ])
    await expect(ada.call(name, given)).rejects.toThrow('did not understand')
  await expect(ada.call('save', { project: ada.listing.id, update: 'AQUFBQU=', beginsVersion: false })).rejects.toThrow(
    'could not read',
  )
  await save((files) => files.get('world.ts').insert(4, ' still'))
  expect((await ada.open(ada.listing)).files.toJSON()).toEqual({ 'world.ts': 'mine still' })
})

test('a full store refuses more, still opens what it has, and has room again after a deletion', async () => {
  const { student, troubles } = await serve({ storeMegabytes: 0.02 })
  const ada = await student()
  const second = newListing(ada.identity)
  const [one, two] = [await ada.open(ada.listing), await ada.open(second)]
  await one.save(write('x'.repeat(12_000)))
  await expect(two.save(write('y'.repeat(9000)))).rejects.toThrow("0.02 MB for the class's work are used up")
  expect(troubles).toEqual(['storeMegabytes'])
  expect((await ada.open(ada.listing)).files.get('world.ts').length).toBe(12_000)
  await ada.call('remove', { project: ada.listing.id })
  await (await ada.open(second)).save(write('y'.repeat(9000)))
  await expect(ada.open(ada.listing)).rejects.toThrow('has been deleted')
})

test('a record does not grow with each key that was ever pressed', async () => {
  const { student, records } = await serve()
  const ada = await student()
  const { save } = await ada.open(ada.listing)
  await save(write(''))
  for (let key = 0; key < 100; key++) await save((files) => files.get('world.ts').insert(key, 'a'))
  await ada.call('close', { project: ada.listing.id })
  expect((await records.read(['projects', ada.listing.id])).length).toBeLessThan(6)
  expect((await ada.open(ada.listing)).files.toJSON()).toEqual({ 'world.ts': 'a'.repeat(100) })
})
