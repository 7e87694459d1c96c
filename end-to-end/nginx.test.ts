// The configuration that ships with the package, in a real nginx.
import { once } from 'node:events'
import { createServer, get } from 'node:http'
import { io } from 'socket.io-client'
import { describe, expect, onTestFinished, test } from 'vitest'
import { affinity } from '../core/wire/affinity.js'
import { WORK_SOCKET, WORK_VERSION } from '../editor/project/calls.js'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { chatSource, startCluster } from '../test-support/cluster.js'
import { hasPostgres } from '../test-support/database.js'
import { append, editorAt, openEditor, picture, press, saved } from '../test-support/editor.js'
import { chat, heardFrom, rawClient, talker, testServer, upTo } from '../test-support/network.js'
import { NGINX_FOLDERS, startNginx } from '../test-support/nginx.mjs'
import { findProgram } from '../test-support/programs.js'
import { freePort } from '../test-support/tcp.js'
import { newIdentity } from '../test-support/work.js'

const program = findProgram('TEACHPACK_NGINX', ['nginx'], NGINX_FOLDERS)
const SLOWLY = { timeout: 90_000 }

async function inFrontOf(servers) {
  const ports = servers.map(({ port }) => port)
  const nginx = await startNginx(program, ports)
  onTestFinished(() => nginx.close())
  const portsFor = (pattern) =>
    new Set(nginx.requests().flatMap(({ path, ports }) => (pattern.test(path) ? ports : [])))
  return { ...nginx, portsFor, all: new Set(ports) }
}

/** The status of a path that is sent just as it is written. */
const statusOf = ({ port }, path, headers = {}) =>
  new Promise((resolve, reject) =>
    get({ host: '127.0.0.1', port, path, headers, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    ).on('error', reject),
  )

describe.skipIf(program === undefined)('nginx', () => {
  test.each(['websocket', 'polling'])('passes the largest frame that one server takes, by %s', async (transport) => {
    const { url } = await inFrontOf([await testServer(chat)])
    const { socket, frames } = rawClient(url, {}, { transports: [transport] })
    await expect.poll(() => frames[0]?.[0]).toBe('welcome')
    socket.emit('mail', 0, 0, ['x'.repeat(frames[0][1].messageBytes * 4 + 65_000)])
    await expect.poll(() => frames.at(-1)).toEqual(['refused', expect.stringContaining('bytes')])
  })

  describe('with stand-ins for servers', () => {
    /** `health` is a status, or 'frozen'. It hangs up on a POST, once it has read it. */
    async function standIn(health) {
      const seen = []
      const http = createServer((request, response) => {
        if (health === 'frozen') return
        if (request.url === '/_teachpack/health') return response.writeHead(health).end()
        seen.push(`${request.method} ${request.url}`)
        if (request.method === 'POST') request.resume().on('end', () => request.socket.destroy())
        else response.end()
      })
      await once(http.listen(0, '127.0.0.1'), 'listening')
      onTestFinished(() => http.close().closeAllConnections())
      return { port: http.address().port, seen }
    }

    test('passes over those that are dead, frozen or unhealthy', async () => {
      const servers = [{ port: await freePort() }, await standIn('frozen'), await standIn(503), await standIn(200)]
      const nginx = await inFrontOf(servers)
      for (const at of upTo(8)) expect(await statusOf(nginx, `/${at}`)).toBe(200)
      expect(servers[3].seen).toEqual(upTo(8).map((at) => `GET /${at}`))
      for (const at of upTo(20)) expect(await statusOf(nginx, `/socket.io/?transport=polling&affinity=${at}`)).toBe(200)
    })

    test('takes turns among those that answer, when none is healthy', async () => {
      const servers = [await standIn('frozen'), await standIn(503), await standIn(503)]
      const nginx = await inFrontOf(servers)
      for (const at of upTo(6)) expect(await statusOf(nginx, `/${at}`)).toBe(200)
      for (const { seen } of servers.slice(1)) expect(seen.length).toBeGreaterThan(1)
    })

    test('says that the gateway is bad when all are dead', async () => {
      const nginx = await inFrontOf([{ port: await freePort() }, { port: await freePort() }])
      expect(await statusOf(nginx, '/')).toBe(502)
    })

    test.each([
      ['/war/_bot', 200],
      ['/war/_bot', 503],
      ['/socket.io/?transport=polling&sid=1', 200],
    ])('never repeats a POST to %s, when their health is %i', async (path, health) => {
      const servers = [await standIn(health), await standIn(health)]
      const { url } = await inFrontOf(servers)
      expect((await fetch(url + path, { method: 'POST', body: 'once' })).status).toBe(502)
      expect(servers.flatMap(({ seen }) => seen)).toEqual([`POST ${path}`])
    })
  })

  describe.skipIf(!hasPostgres)('with three servers', { timeout: 300_000 }, () => {
    async function threeServers(...games) {
      const { servers } = await startCluster(3, games, { 'chat/universe.ts': chatSource() })
      return { servers, nginx: await inFrontOf(servers) }
    }

    test('keeps each polling session on one, has one console, and hides what is private', async () => {
      const { servers, nginx } = await threeServers('chat')
      const ways = [['websocket'], ['polling'], ['polling', 'websocket']]
      // Those with no affinity are clients of an earlier release.
      const options = upTo(45).map((at) => ({ transports: ways[at % 3], query: at < 6 ? {} : affinity() }))
      const worlds = options.map((each) => rawClient(nginx.url, { room: 'Lab' }, each))
      const editors = options.map((each) =>
        io(nginx.url, {
          ...each,
          path: WORK_SOCKET,
          auth: { version: WORK_VERSION },
          forceNew: true,
          reconnection: false,
        }),
      )
      onTestFinished(() => editors.forEach((each) => each.disconnect()))
      for (const { frames } of worlds) await expect.poll(() => frames[0]?.[0]).toBe('welcome')
      for (const sockets of [worlds.map(({ socket }) => socket), editors])
        await expect
          .poll(() => sockets.map((each) => each.connected && each.io.engine.transport.name))
          .toEqual(options.map(({ transports }) => transports.at(-1)))
      worlds[1].socket.emit('mail', 0, 0, ['to all'])
      for (const { frames } of worlds) await expect.poll(() => JSON.stringify(frames)).toContain('to all')
      for (const each of editors) expect(await each.emitWithAck('call', 'enter', newIdentity())).toHaveProperty('value')
      expect(nginx.portsFor(/^\/socket.io.*polling/).size).toBeGreaterThan(1)
      expect(nginx.portsFor(/editor\/socket.*polling/).size).toBeGreaterThan(1)

      // The largest frames: a world's, and a project's.
      for (const { socket, frames } of worlds.slice(6, 8)) {
        socket.emit('mail', 0, 0, ['x'.repeat(frames[0][1].messageBytes * 4 + 65_000)])
        await expect.poll(() => frames.find(([type]) => type === 'refused')?.[1]).toContain('bytes')
      }
      expect(await editors[1].emitWithAck('call', 'nothing', 'x'.repeat(10_500_000))).toHaveProperty('refused')

      const CONSOLE = '/_teachpack/console'
      const entered = await fetch(`${nginx.url}${CONSOLE}?key=${servers[0].key}`, { redirect: 'manual' })
      const [cookie] = entered.headers.get('set-cookie').split(';')
      await expect
        .poll(async () => (await statusOf(nginx, `${CONSOLE}/overview`, { cookie }), nginx.portsFor(/overview/)))
        .toEqual(nginx.all)
      expect(nginx.requests().filter(({ path, status }) => /overview/.test(path) && status !== 200)).toEqual([])
      expect(await statusOf(nginx, `${CONSOLE}/overview`)).toBeGreaterThan(400)

      for (const path of ['/_teachpack/metrics', '//_teachpack///metrics/', '/_teachpack/metrics//?a=/../b']) {
        expect(await statusOf(servers[0], path)).toBe(200)
        expect(await statusOf(nginx, path)).toBe(404)
      }
      const upgrade = { connection: 'upgrade', upgrade: 'websocket' }
      expect(await statusOf(servers[0], '/_teachpack/peer/1', upgrade)).toBe(403)
      for (const path of ['/_teachpack/peer/1', '/_teachpack/%70eer/1', '/%5Fteachpack/metrics'])
        expect(await statusOf(nginx, path, upgrade)).toBe(404)
      expect(nginx.portsFor(/metrics|eer/)).toEqual(new Set())
    })

    test('lets worlds go on when one server is killed and another freezes', async () => {
      const { servers, nginx } = await threeServers('chat', '--no-editor')
      const worlds = upTo(6).map((at) => talker(`${nginx.url}/chat/Lab`, { name: `P${at}` }))
      const names = await Promise.all(worlds.map(({ joined }) => joined))
      async function allSay(number) {
        for (const world of worlds) world.say(number)
        for (const world of worlds)
          for (const name of names) await expect.poll(() => heardFrom(world, name), SLOWLY).toEqual(upTo(number + 1))
        for (const _ of servers) expect(await statusOf(nginx, '/chat')).toBe(200)
      }
      await allSay(0)
      const rooms = await Promise.all(servers.map((server) => server.metric('rooms')))
      const [owner] = servers.splice(rooms.indexOf(1), 1)
      await owner.stop('SIGKILL')
      await allSay(1)
      servers[0].child.kill('SIGSTOP')
      await allSay(2)
    })

    test.skipIf(noChromium)(
      'serves a game and the editor from all, and a page that polls outlives its own',
      async () => {
        const [{ servers, nginx }, browser] = await Promise.all([threeServers('war'), launchChromium()])
        onTestFinished(() => browser.close())
        const [ada, bob] = [await browser.newPage(), await browser.newPage()]
        // Bob's firewall lets no WebSocket through.
        await bob.addInitScript(() => {
          globalThis.WebSocket = class extends WebSocket {
            constructor(address) {
              super(address.replace('/socket.io/', '/_teachpack/peer/'))
            }
          }
        })
        await ada.goto(`http://class.test:${nginx.port}/war/Lab?name=Ada`)
        await bob.goto(`http://class.test:${nginx.port}/war/Lab?name=Bob`)
        async function playTurn(turnsLeft) {
          for (const page of [ada, bob]) await picture(page, `${turnsLeft} turns left`).waitFor(SLOWLY)
          for (const page of [ada, bob]) await page.keyboard.press(' ')
          for (const page of [ada, bob]) await picture(page, `${turnsLeft - 1} turns left`).waitFor(SLOWLY)
        }
        await playTurn(52)

        const editor = await openEditor(browser, editorAt(nginx))
        await press(editor, 'Run')
        await picture(editor, /0 caught/).waitFor()
        await append(editor, '// more')
        await saved(editor)

        // Whatever one server gave, each gives.
        const fetched = nginx
          .requests()
          .filter(({ method, path }) => method === 'GET' && !/socket|peer|metrics|favicon/.test(path))
        const paths = new Set(fetched.map(({ path }) => path))
        expect([...paths].join()).toMatch(/world\.js.*editor\/page\/.*workers/)
        expect(nginx.portsFor(/_teachpack\/editor\/(?!socket)/).size).toBeGreaterThan(1)
        for (const path of paths) {
          const answers = await Promise.all(servers.map(({ url }) => fetch(url + path, { method: 'HEAD' })))
          const seen = answers.map(({ status, headers }) => [path, status, headers.get('etag')])
          expect(seen).toEqual(servers.map(() => [path, 200, seen[0][2]]))
        }

        const poll = nginx.requests().findLast(({ path }) => /^\/socket.io.*affinity=.*polling.*sid=/.test(path))
        await servers.find(({ port }) => port === poll.ports.at(-1)).stop('SIGKILL')
        await playTurn(51)
        await append(editor, ' and more')
        await saved(editor)
      },
    )
  })
})
