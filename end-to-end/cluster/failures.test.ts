// What follows when a server or the database fails. How soon is measured by `npm run bench -- cluster`.
import { describe, expect, onTestFinished, test } from 'vitest'
import { dialSocket } from '../../world/runtime/net/socket.js'
import { openUplink } from '../../world/runtime/net/uplink.js'
import { chatSource, linked, startCluster, startServer } from '../../test-support/cluster.js'
import { faultyWayTo, hasPostgres, newDatabase, postgres, query } from '../../test-support/database.js'
import { rawClient, upTo } from '../../test-support/network.js'

const ARGS = ['chat', '--no-editor']
const FILES = { 'chat/universe.ts': chatSource() }
const SLOWLY = { timeout: 90_000 }

/** A world that dials each of the servers in turn, as a proxy in front of them would. Its messages are 0, 1, 2, … */
function player(name, room, servers) {
  let dials = 0
  const own = { heard: [], statuses: [], sent: 0, me: undefined }
  const uplink = openUplink({
    dial: (hello, listener) => dialSocket(servers[dials++ % servers.length].url)(hello, listener, 0),
    where: '',
    hello: { name, room },
    patience: 60,
    joined: ({ me }) => (own.me = me),
    received: (message) => own.heard.push(message),
    refused() {},
    status: (status) => own.statuses.push(status),
  })
  onTestFinished(() => uplink.suspend())
  // The padding makes each message long enough to travel as a difference.
  return Object.assign(own, { say: () => uplink.send({ number: own.sent++, padding: 'x'.repeat(500) }) })
}

/** Two players, of whom the first opens the room on its first server, keep talking until `end`. */
async function conversation(room, first, second) {
  const players = []
  for (const [at, servers] of [first, second].entries()) {
    players.push(player(`P${at}`, room, servers))
    await expect.poll(() => players[at].me).toBeDefined()
  }
  const talking = setInterval(() => players.forEach((each) => each.say()), 20)
  onTestFinished(() => clearInterval(talking))
  const numbers = ({ heard }, { me }) => heard.filter(([from]) => from === me).map(([, { number }]) => number)
  return {
    players,
    /** Each hears from the other what was said only now. */
    async goesOn() {
      const sent = players.map((each) => each.sent)
      for (const at of [0, 1])
        await expect.poll(() => numbers(players[at], players[1 - at]).length, SLOWLY).toBeGreaterThan(sent[1 - at])
    },
    async end() {
      clearInterval(talking)
      for (const listener of players)
        for (const speaker of players) await expect.poll(() => numbers(listener, speaker)).toEqual(upTo(speaker.sent))
      expect(players[0].heard.slice(1)).toEqual(players[1].heard)
    },
  }
}

const isWaiting = ({ statuses }) => statuses.at(-1).phase === 'waiting' && /database/.test(statuses.at(-1).reason)
const health = async ({ url }) => (await fetch(`${url}/_teachpack/health`)).status

describe.skipIf(!hasPostgres)('no message is lost, repeated or out of order', () => {
  test('when a server is killed, and then the next is stopped on purpose', async () => {
    const { servers, database } = await startCluster(2, ARGS, FILES)
    const [a, b] = servers
    const talks = [await conversation('Lab', [a, b], [b, a]), await conversation(undefined, [a, b], [b, a])]
    for (const talk of talks) await talk.goesOn()
    expect([await a.metric('rooms'), await b.metric('rooms')]).toEqual([2, 0])
    await a.stop('SIGKILL')
    for (const talk of talks) await talk.goesOn()
    expect(await b.metric('rooms_taken_over_total')).toBe(2)
    expect(b.output()).toContain(`127.0.0.1:${a.port} has stopped answering`)

    const again = await startServer(database, [...ARGS, '--port', String(a.port)], FILES)
    await linked([again, b])
    expect((await b.stop()).code).toBe(0)
    // It has given up its lease, so nobody has to wait for that to run out.
    expect(await query(database, 'select address from teachpack.servers')).toEqual([{ address: `127.0.0.1:${a.port}` }])
    for (const talk of talks) await talk.goesOn()
    for (const talk of talks) await talk.end()
  })

  test('when a server freezes and wakes, and it then tells nobody anything', async () => {
    const { servers, database } = await startCluster(2, ARGS, FILES)
    const [a, b] = servers
    const talk = await conversation('Lab', [a, b], [b])
    // This one never gives up on the frozen server.
    const loyal = rawClient(a.url, { room: 'Quiet' })
    await expect.poll(() => loyal.frames.length).toBe(2)
    clearTimeout(loyal.socket.io.engine._pingTimeoutTimer)
    loyal.socket.io.engine._pingTimeoutTime = Infinity
    await talk.goesOn()

    a.child.kill('SIGSTOP')
    loyal.socket.emit('mail', 0, 1, ['to the sleeper'])
    await talk.goesOn()
    await expect.poll(() => b.metric('rooms_taken_over_total')).toBe(2)
    a.child.kill('SIGCONT')
    await a.waitFor(/has lost its rooms/)
    await expect.poll(() => loyal.socket.connected).toBe(false)
    expect(loyal.frames).toHaveLength(2)
    expect(await query(database, "select from teachpack.pieces where position('sleeper' in bytes) > 0")).toEqual([])
    await talk.goesOn()
    await talk.end()

    await linked(servers)
    const later = await conversation('Later', [a], [b])
    await later.goesOn()
    expect(await a.metric('rooms')).toBe(1)
  })

  test('when the database crashes and starts again, and meanwhile rooms wait and say so', async () => {
    const { servers } = await startCluster(2, ARGS, FILES)
    const [a, b] = servers
    const talk = await conversation('Lab', [a], [b])
    await talk.goesOn()
    await (await postgres()).stop()
    const newcomer = player('New', 'Other', [b])
    try {
      for (const each of [...talk.players, newcomer])
        await expect.poll(() => each.statuses.length > 0 && isWaiting(each)).toBe(true)
      for (const server of servers) await expect.poll(() => health(server)).toBe(503)
    } finally {
      await (await postgres()).start()
    }
    await talk.goesOn()
    await talk.end()
    await expect.poll(() => newcomer.me).toBe('New#1')
    for (const each of talk.players) await expect.poll(() => each.statuses.at(-1).phase).toBe('connected')
    for (const server of servers) await expect.poll(() => health(server)).toBe(200)
  })

  test('when answers from the database are lost, and when one server alone cannot reach it', async () => {
    const database = await newDatabase()
    const way = await faultyWayTo(database)
    const [a, b] = await Promise.all([way.address, database].map((address) => startServer(address, ARGS, FILES)))
    await linked([a, b])
    const talk = await conversation('Lab', [a, b], [b])
    for (const count of [1, 2, 3]) {
      way.loseAnswerTo = 'store_batch'
      await expect.poll(() => way.answersLost).toBe(count)
      await talk.goesOn()
    }
    expect(await a.metric('leases_lost_total')).toBe(0)

    way.isSilent = true
    await expect.poll(() => isWaiting(talk.players[0])).toBe(true)
    // Its own worlds are let go too, although it cannot know what has become of their room.
    await talk.goesOn()
    way.isSilent = false
    await a.waitFor(/has lost its rooms/)
    await talk.end()
  })

  test("when a game's process ends, and when the last server is restarted", async () => {
    const { servers, database } = await startCluster(1, ARGS, {
      'chat/universe.ts': `${chatSource()}\nconsole.log('process', process.pid)`,
    })
    const [a] = servers
    const talk = await conversation('Lab', [a], [a])
    await talk.goesOn()
    process.kill(Number((await a.waitFor(/process (\d+)/))[1]), 'SIGKILL')
    await talk.goesOn()
    await a.stop()
    const again = await startServer(database, [...ARGS, '--port', String(a.port)], FILES)
    await expect.poll(() => again.metric('rooms_taken_over_total')).toBe(1)
    await talk.goesOn()
    await talk.end()
  })

  test('when servers have different code, which is named', async () => {
    const database = await newDatabase()
    const edited = { 'chat/universe.ts': chatSource('', 'hello') }
    const [a, b] = await Promise.all([FILES, edited].map((files) => startServer(database, ARGS, files)))
    await linked([a, b])
    for (const server of [a, b])
      await server.waitFor(/different code for chat: edition \w+ at 127\S+; edition \w+ at 127/)
    const talk = await conversation('Lab', [a, b], [b])
    await talk.goesOn()
    await a.stop('SIGKILL')
    await b.waitFor(/no longer replays/)

    // Another folder with the same code is the same edition.
    await startServer(database, ARGS, FILES)
    await talk.goesOn()
    await talk.end()
    expect(await query(database, 'select folder from teachpack.journals')).toEqual([{ folder: 'rooms' }])
  })
})
