// Students' work, the class and its games are the same on every server, and outlive any one.
import { unzipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import * as Y from 'yjs'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { classAt, counter } from '../../test-support/class.js'
import { startCluster } from '../../test-support/cluster.js'
import { hasPostgres, query } from '../../test-support/database.js'
import { append, codeIn, editorAt, openEditor, press, saved, setCode } from '../../test-support/editor.js'
import { newListing } from '../../test-support/work.js'
import { firstDeck, latest, tableSeenBy } from '../releases/players.mjs'
import { wireClient } from '../releases/wire-1-client.mjs'

async function twoServers(game = 'war') {
  const { servers, database } = await startCluster(2, [game])
  return [...servers.map((server) => classAt(server)), database]
}

/** It knows only version 1 of the wire protocol. */
function client(...args) {
  const started = wireClient(...args)
  onTestFinished(started.cut)
  return started
}

describe.skipIf(!hasPostgres)('on two servers', () => {
  test('the class list, the board, hand-ins and codes are one', async () => {
    const [a, b] = await twoServers()
    await Promise.all([a, b].map((site) => site.importList('Ada\nBob\n')))
    const people = await b.ask('class/people')
    expect(people.map(({ name }) => name)).toEqual(['Ada', 'Bob'])

    const ada = await a.student(people[0])
    const listing = { ...newListing(ada.identity), lesson: '01-images' }
    await (await ada.open(listing)).save((files) => files.set('1-flag.ts', new Y.Text('// mine')))
    await ada.call('askForHelp', { project: listing.id, isWanted: true })
    await b.order({ action: 'due', lesson: '01-images', at: 1 })
    const elsewhere = await b.student(ada.identity)
    expect(await elsewhere.call('handIn', { project: listing.id })).toMatchObject({ isLate: true, files: 1 })
    elsewhere.socket.close()
    expect((await ada.call('standing', {})).lessons['01-images'].receipts).toHaveLength(1)
    expect(await b.ask('class/board', { lesson: '01-images' })).toMatchObject({
      help: [{ name: 'Ada' }],
      rows: [{ isHere: true }, { isHere: false }],
    })
    const zip = unzipSync(
      new Uint8Array(await (await a.request('class/hand-ins.zip', { lesson: '01-images' })).arrayBuffer()),
    )
    expect(Buffer.from(zip['Ada/01-images/1-flag.ts']).toString()).toBe('// mine')

    // A refusal keeps its words on its way from the project's server.
    const again = await b.student(ada.identity)
    const large = (files) => files.set('large.ts', new Y.Text('x'.repeat(6_000_000)))
    await expect((await again.open(listing)).save(large)).rejects.toThrow('5 MB')
    await b.waitFor(/--max-project/)

    await b.order({ action: 'new-code', student: ada.identity.id })
    await expect.poll(() => ada.socket.connected).toBe(false)
    await expect(a.student(people[0])).rejects.toThrow('Nobody has this code')
  })

  test('a published game is played from both, outlives its server, and is replaced and removed on both', async () => {
    const [a, b, database] = await twoServers()
    const author = await b.student('Ada')
    const { name } = await author.publish('Count', { 'universe.ts': counter("console.log('heard', message)") })
    const one = client(a.url, { hello: { name: 'One', game: name } })
    one.send('count', 'hello')
    await expect.poll(() => one.heard).toEqual([1])
    const { code } = one.welcome
    const two = client(b.url, { hello: { name: 'Two', game: code } })
    two.send('count')
    await expect.poll(() => two.heard).toEqual([2])
    expect((await fetch(`${b.url}/${code}`, { redirect: 'manual' })).headers.get('location')).toBe(`/${name}/${code}`)
    await expect.poll(async () => (await author.call('games', {})).games).toMatchObject([{ players: 2, rooms: 1 }])
    await expect.poll(async () => (await author.call('gameLog', { game: name })).printed).toEqual(['heard hello'])
    expect([await a.metric('published_worlds'), await b.metric('published_worlds')]).toEqual([2, 0])
    expect(await (await fetch(`${a.url}/_teachpack/metrics`)).text()).not.toMatch(new RegExp(`${name}|Ada`))

    await a.stop('SIGKILL')
    const back = client(b.url, one.save())
    back.send('count')
    await expect.poll(() => back.heard).toEqual([1, 3])

    await author.publish('Count', { 'universe.ts': counter() })
    await expect.poll(() => back.bye?.reason).toContain('A new version')
    expect(await query(database, 'select from teachpack.journals')).toEqual([])
  })

  test("a game's rooms end on its own server when another hides, replaces or removes it", async () => {
    const [a, b] = await twoServers()
    const author = await b.student('Ada')
    const publish = () => author.publish('Count', { 'universe.ts': counter() })
    const { name } = await publish()
    const standing = (standing) => b.order({ action: 'standing', game: name, standing })
    for (const [change, words] of [
      [() => standing('hidden').then(() => standing('listed')), 'has hidden'],
      [async () => expect((await publish()).replaced).toEqual({ rooms: 1 }), 'A new version'],
      [() => author.call('unpublish', { game: name }), 'has been removed'],
    ]) {
      const player = client(a.url, { hello: { name: 'One', game: name } })
      player.send('count')
      await expect.poll(() => player.heard).toEqual([1])
      await expect.poll(() => a.metric('published_rooms')).toBe(1)
      await change()
      await expect.poll(() => player.bye?.reason).toContain(words)
    }
    expect((await fetch(`${a.url}/${name}`)).status).toBe(404)
  })

  test('a seat is kept and a saved table opens, whichever server its player comes to', async () => {
    const [a, b] = await twoServers('tabletop')
    const hello = { name: 'Ada', secret: 'the-secret-of-her-browser' }
    const ada = client(a.url, { hello: { ...hello, room: 'Table' } })
    ada.send({ type: 'sit', name: 'Ada', colour: 'red' }, { type: 'start' })
    await expect.poll(() => firstDeck(ada)).toBeDefined()
    ada.send({ type: 'act', id: tableSeenBy(ada).find(({ kind }) => kind === 'game').id, key: 'save', input: {} })
    await expect.poll(() => latest(ada, 'saved')).toBeDefined()
    ada.leave()
    await expect.poll(() => a.metric('rooms')).toBe(0)
    const back = client(b.url, { hello: { ...hello, lastRoom: ada.welcome.code } })
    await expect.poll(() => back.welcome).toMatchObject({ me: 'Ada#1', room: 'Table' })

    const text = latest(ada, 'saved').file
    const bob = client(b.url, { hello: { name: 'Bob', room: 'Loaded' } })
    bob.send({ type: 'sit', name: 'Ada', colour: 'red' }, { type: 'load', text, part: 1, parts: 1 }, { type: 'start' })
    await expect.poll(() => firstDeck(bob)?.left).toBe(firstDeck(ada).left)
    expect(latest(bob, 'refused')).toBeUndefined()
  })

  test.skipIf(noChromium)(
    "partners edit together, and lose nothing when their project's server is killed",
    async () => {
      const [[a, b], browser] = await Promise.all([twoServers(), launchChromium()])
      onTestFinished(() => browser.close())
      const shows = (page, text) => expect.poll(() => codeIn(page)).toBe(text)
      const ada = await openEditor(browser, editorAt(a))
      await setCode(ada, '// one')
      await saved(ada)
      await press(ada, 'Share')
      await press(ada, 'Make a link')
      const link = (await ada.getByLabel('Link for a partner').inputValue()).replace(`:${a.port}`, `:${b.port}`)
      await press(ada, 'Close')
      const bo = await openEditor(browser, `${link}&name=Bo`)
      await append(bo, ' from Bo')
      await shows(ada, '// one from Bo')
      await append(ada, ' and Ada')
      await bo.locator('.cm-ySelectionInfo', { hasText: 'Ada' }).waitFor({ state: 'attached' })
      await saved(ada)

      await a.stop('SIGKILL')
      await shows(bo, '// one from Bo and Ada')
      await append(bo, ' meanwhile')
      const cy = await openEditor(browser, `${link}&name=Cy`)
      await shows(cy, '// one from Bo and Ada meanwhile')
      await saved(bo)
    },
  )
})
