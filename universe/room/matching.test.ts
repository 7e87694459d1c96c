import { expect, test } from 'vitest'
import { makeBundle, makeMail, universe } from '../../index.js'
import { rawClient, talker, testServer } from '../../test-support/network.js'

/** Two sit down, and their seats are kept for them. */
const table = (clauses = {}) =>
  universe([], {
    onNew: (seats, world) =>
      seats.includes(world) || seats.length < 2
        ? makeBundle([...new Set([...seats, world])], [makeMail(world, 'hello')])
        : makeBundle(seats, [], [world]),
    isOpen: (seats) => seats.length < 2,
    waitsFor: (seats) => (seats.length === 2 ? seats : []),
    ...clauses,
  })

async function join(url, hello) {
  const client = rawClient(url, hello)
  const frame = (type) => client.frames.findLast(([kind]) => kind === type)?.[1]
  await expect.poll(() => frame('welcome')).toBeDefined()
  async function leave() {
    client.socket.emit('leave', 0)
    await expect.poll(() => frame('bye')).toBeDefined()
    client.socket.emit('leave', 0)
    await expect.poll(() => client.socket.connected).toBe(false)
  }
  return { ...client, ...frame('welcome'), frame, leave }
}

const ADA = { name: 'Ada', secret: 'one' }

test('a room waits for those whom waitsFor names, and they are sent back to it', async () => {
  const { url } = await testServer(table())
  const [ada, bob] = [await join(url, ADA), await join(url)]
  const secondTab = await join(url, ADA)
  expect(secondTab.code).not.toBe(ada.code)
  for (const world of [ada, bob, secondTab]) await world.leave()

  const elsewhere = await join(url, { ...ADA, elsewhere: true })
  expect(elsewhere.code).not.toBe(ada.code)
  expect(await join(url, ADA)).toMatchObject({ code: ada.code, me: ada.me })
  expect((await join(url, { ...ADA, name: 'Cy' })).code).toBe(elsewhere.code)
})

test('it does not wait for ever', async () => {
  const { url } = await testServer(table(), { limits: { unusedSeconds: 0.01 } })
  const [ada, bob] = [await join(url, ADA), await join(url)]
  for (const world of [ada, bob]) await world.leave()
  async function roomOfStranger() {
    const stranger = await join(url, { room: ada.code })
    await expect.poll(() => stranger.frames.length).toBeGreaterThan(1)
    stranger.socket.emit('leave', 0)
    return stranger.code
  }
  await expect.poll(roomOfStranger, { interval: 100 }).not.toBe(ada.code)
})

test('a waitsFor that gives anything but worlds is a fault', async () => {
  const { url, reports } = await testServer(table({ waitsFor: (seats) => (seats.length > 0 ? true : []) }))
  await talker(url).done
  expect(reports[0].text).toMatch(/^waitsFor: expects .* an array of IWorlds, but it produced true/)
})

test('nobody is matched with a world that has gone away', async () => {
  const { url } = await testServer(table())
  const ada = await join(url, { page: true })
  ada.socket.emit('closing')
  ada.socket.emit('ping')
  await expect.poll(() => ada.frames.at(-1)).toEqual(['pong'])
  const bob = await join(url)
  expect(bob.code).not.toBe(ada.code)
  // She comes back by her old link, and finds him.
  expect((await join(url, { room: ada.code })).code).toBe(bob.code)
})

test('nor in a room with a name', async () => {
  const { url } = await testServer(table({ onDisconnect: () => [] }))
  const ada = await join(url, { page: true, room: 'lab' })
  ada.socket.emit('closing')
  ada.socket.emit('ping')
  await expect.poll(() => ada.frames.at(-1)).toEqual(['pong'])
  const bob = await join(url, { page: true, room: 'lab' })
  await expect.poll(() => bob.frame('door')).toBe('open')
})

test('friends who shared a code meet again under it, though a stranger is waiting', async () => {
  const { url } = await testServer(table({ stopWhen: (seats) => seats.length === 2 }))
  const ada = await join(url, { page: true })
  await join(url, { page: true, room: ada.code })
  await expect.poll(() => ada.frame('door')).toBe('over')
  const stranger = await join(url)
  const again = await join(url, { room: ada.code })
  expect(again.code).not.toBe(stranger.code)
  expect((await join(url, { room: ada.code })).code).toBe(again.code)
})

test('but a universe with no isOpen keeps everyone together', async () => {
  const { url } = await testServer(table({ isOpen: undefined }))
  const ada = await join(url, { page: true })
  ada.socket.emit('closing')
  ada.socket.emit('ping')
  await expect.poll(() => ada.frames.at(-1)).toEqual(['pong'])
  expect((await join(url)).code).toBe(ada.code)
})

test("the code of a room that has ended stands for that room's name, or for none", async () => {
  const { url } = await testServer(table({ stopWhen: (seats) => seats.length === 2 }))
  for (const room of ['lab', undefined]) {
    const { code } = await join(url, { room })
    await join(url, { room: code })
    const again = await join(url, { room: code })
    expect(again.room).toBe(room ?? null)
    expect((await join(url, { room })).code).toBe(again.code)
  }
})

test('a page is told whether there is a place, and that there was none for it', async () => {
  const { url } = await testServer(table())
  const ada = await join(url, { page: true })
  await expect.poll(() => ada.frame('door')).toBe('open')
  const bob = await join(url)
  await expect.poll(() => ada.frame('door')).toBe('shut')
  const cy = await join(url, { page: true, room: ada.code })
  await expect
    .poll(() => cy.frames.map(([type, value]) => (type === 'door' ? value : type)))
    .toEqual(['welcome', 'refused', 'bye'])
  await bob.leave()
  await expect.poll(() => ada.frame('door')).toBe('open')
  expect(bob.frame('door')).toBeUndefined()
})
