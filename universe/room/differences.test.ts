// Differences between a real server and real worlds.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { applyDifference } from '../../core/wire/difference/apply.js'
import { makeBundle, makeMail, universe } from '../../index.js'
import { afterTurns, rawClient, talker, testProxy, testServer, upTo } from '../../test-support/network.js'
import { dialSocket } from '../../world/runtime/net/socket.js'
import { openUplink } from '../../world/runtime/net/uplink.js'

const dots = upTo(100).map((id) => ({ id, x: id * 7, y: id / 3 }))
const after = (moves) => dots.map((dot) => (dot.id < moves ? { ...dot, x: dot.x + 1 } : dot))
const viewOf = (moves, world, all = after(moves)) => ({ moves, secret: `${world}'s own`, dots: all })

/** Each message moves one more dot, and gives every world a short remark and a long view. */
const arena = (view = viewOf) =>
  universe(
    { worlds: [], moves: 0, dots },
    {
      onNew: (state, world) => ({ ...state, worlds: [...state.worlds, world] }),
      onMsg({ worlds, moves, dots }) {
        const next = { worlds, moves: moves + 1, dots: dots.with(moves, { ...dots[moves], x: dots[moves].x + 1 }) }
        const mails = worlds.flatMap((to) => [makeMail(to, 'moved'), makeMail(to, view(next.moves, to, next.dots))])
        return makeBundle(next, mails)
      },
    },
  )

const mailFor = (world, moves) => moves.flatMap((n) => ['moved', viewOf(n + 1, world)])
const mailFrames = ({ frames }) =>
  frames.filter(([type, , , items]) => /mail|differences/.test(type) && items.length > 0)

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'teachpack-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

test('a world that asks gets short differences from its own mail, and one that does not gets whole messages', async () => {
  const { url } = await testServer(arena())
  const ada = talker(url, { name: 'Ada' })
  await ada.joined
  const whole = rawClient(url, { name: 'Old' })
  await expect.poll(() => whole.frames.length).toBe(1)
  ada.say('go')
  await expect.poll(() => ada.heard.length).toBe(2)
  const late = rawClient(url, { name: 'Late', differences: true })
  await expect.poll(() => late.frames.length).toBe(1)
  for (const n of [1, 2]) {
    ada.say('go')
    await expect.poll(() => mailFrames(late).length).toBe(n)
  }

  await expect.poll(() => JSON.stringify(ada.heard)).toBe(JSON.stringify(mailFor('Ada#1', upTo(3))))
  await expect.poll(() => mailFrames(whole).flatMap((frame) => frame[3])).toEqual(mailFor('Old#2', upTo(3)))
  const [[, , , [remark, first]], [, , , [, second]]] = mailFrames(late)
  expect(remark).toEqual({ whole: 'moved' })
  expect(applyDifference(applyDifference(null, first), second)).toEqual(viewOf(3, 'Late#3'))
  expect(JSON.stringify(second).length).toBeLessThan(20)
  expect(JSON.stringify(late.frames)).not.toMatch(/Ada|Old/)
})

test('a message that gains nothing goes whole', async () => {
  const noise = (n) => upTo(200).map((at) => (n === 1 ? at : `${at}`))
  const { url } = await testServer(arena(noise))
  const raw = rawClient(url, { differences: true })
  await expect.poll(() => raw.frames.length).toBe(1)
  raw.socket.emit('mail', 0, 0, ['go', 'go'])
  await expect.poll(() => mailFrames(raw).flatMap((frame) => frame[3])[3]).toEqual(['#', noise(2)])
})

test('they hold through cuts and restarts', async () => {
  const data = scratch()
  let server = await testServer(arena(), { data })
  const proxy = await testProxy(server.port)
  const ada = talker(proxy.url, { name: 'Ada' })
  await ada.joined
  const bob = talker(server.url, { name: 'Bob' })
  await bob.joined
  for (const round of upTo(3)) {
    for (const n of upTo(20)) {
      bob.say('go')
      await afterTurns(n % 4)
      if (n === 7) proxy.cut()
      if (n === 14) proxy.setDown(true)
    }
    await expect.poll(() => bob.heard.length).toBe((round + 1) * 40)
    await server.close()
    server = await testServer(arena(), { data, port: server.port })
    proxy.setDown(false)
    await expect.poll(() => ada.heard.length).toBe((round + 1) * 40)
  }
  expect(ada.heard).toEqual(mailFor('Ada#1', upTo(60)))
  expect(bob.heard).toEqual(mailFor('Bob#2', upTo(60)))
})

test("they hold through a reload, even if a restart's replay made other mail than the world had", async () => {
  const data = scratch()
  const first = await testServer(arena(), { data })
  const heard = []
  const open = (saved) => {
    const none = () => {}
    const uplink = openUplink({
      dial: dialSocket(first.url),
      where: '',
      hello: { name: 'Ada' },
      patience: 30,
      saved,
      joined: none,
      refused: none,
      status: none,
      received: (message) => heard.push(message),
    })
    onTestFinished(() => uplink.suspend())
    return uplink
  }
  const reloaded = (uplink) => (uplink.suspend(), JSON.parse(JSON.stringify(uplink.save())))
  let ada = open()
  ada.send('go')
  await expect.poll(() => heard.length).toBe(2)
  const bob = talker(first.url, { name: 'Bob' })
  await bob.joined
  ada = open(reloaded(ada))
  bob.say('go')
  await expect.poll(() => heard.length).toBe(4)
  expect(heard).toEqual(mailFor('Ada#1', upTo(2)))

  const saved = reloaded(ada)
  bob.say('go')
  await expect.poll(() => bob.heard.length).toBe(4)
  await first.close()
  // No fingerprint notices the order of fields.
  const reordered = (...args) => Object.fromEntries(Object.entries(viewOf(...args)).toReversed())
  await testServer(arena(reordered), { data, port: first.port })
  open(saved).send('go')
  await expect.poll(() => heard.length).toBe(8)
  expect(JSON.stringify([heard[5], heard[7]])).toBe(JSON.stringify([reordered(3, 'Ada#1'), reordered(4, 'Ada#1')]))
})

test('a link that began with differences does not go on without them', async () => {
  const { url } = await testServer(arena())
  const token = 'a token of sixteen or more'
  const first = rawClient(url, { token, differences: true })
  await expect.poll(() => first.frames.length).toBe(1)
  const second = rawClient(url, { token, received: 0 })
  await expect.poll(() => second.frames[0]?.slice(0, 2)).toEqual(['bye', 'lost'])
})

test("a crowd's confirmations take one line of the journal, and a restart keeps just the mail that it does not cover", async () => {
  const data = scratch()
  const first = await testServer(arena(), { data })
  const tokens = upTo(5).map((n) => `a token of sixteen or more ${n}`)
  const crowd = []
  for (const token of tokens) {
    crowd.push(rawClient(first.url, { token, room: 'hall' }))
    await expect.poll(() => crowd.at(-1).frames.length).toBe(1)
  }
  crowd[0].socket.emit('mail', 0, 0, ['go', 'go', 'go'])
  await expect.poll(() => mailFrames(crowd[3]).flatMap((frame) => frame[3]).length).toBe(6)
  crowd[3].socket.emit('mail', 0, 4, [])
  crowd[3].socket.emit('ping')
  await expect.poll(() => crowd[3].frames.at(-1)).toEqual(['pong'])
  await first.close()
  const [file] = readdirSync(join(data, 'rooms'))
  expect(readFileSync(join(data, 'rooms', file), 'utf8')).toContain('{"type":"behind","counts":[6,6,6,2,6],')

  const { url } = await testServer(arena(), { data })
  const back = [3, 4].map((n) => rawClient(url, { token: tokens[n], room: 'hall', received: n === 3 ? 4 : 0 }))
  await expect.poll(() => back.map((raw) => mailFrames(raw)[0]?.[3].length)).toEqual([2, 6])
})
