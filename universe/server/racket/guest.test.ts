import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import * as t from 'io-ts'
import { describe, expect, onTestFinished, test } from 'vitest'
import { serve } from '../../../classroom/node.js'
import { makeBundle, makeMail, protocol, universe } from '../../../index.js'
import { folderWith } from '../../../test-support/cli.js'
import { chat, heardFrom, talker, testServer, upTo } from '../../../test-support/network.js'
import { tcpClient, tcpServer } from '../../../test-support/tcp.js'
import { Host } from '../../room/host.js'
import { limitsWith } from '../../room/limits.js'
import { guestsOf } from './guests.js'
import { openRacketPort } from './port.js'
import { runnerOf } from '../../runner.js'

const racketServer = (program, options = {}) => testServer(program, { racketPort: 0, ...options })
const register = (name) => `(REGISTER ((name ${name})))\n`
const reported = ({ reports }) => reports.map(({ text }) => text).join('\n')

async function joined(port, name = 'Rex') {
  const client = tcpClient(port, register(name))
  await expect.poll(() => client.lines()[0]).toBe('(OKAY)')
  return client
}

/** A chat with one of our own worlds in it, Ada#1. */
async function chatWithAda(options) {
  const server = await racketServer(chat, options)
  const ada = talker(server.url, { name: 'Ada' })
  await ada.joined
  return { server, ada }
}

const answering = (onMsg) => universe(null, { onMsg: (_, world, message) => onMsg(world, message) })
const reply = (world, ...messages) => messages.map((message) => makeMail(world, message))

describe('an ordinary world', () => {
  test('shares a room with ours, and has left as soon as it closes', async () => {
    const { server, ada } = await chatWithAda()
    const rex = await joined(server.racketPort)
    rex.socket.write('(object (x 3/2))\n')
    await expect.poll(() => heardFrom(ada, 'Rex#2')).toEqual([{ x: 1.5 }])
    ada.say([null, 0.1])
    await expect
      .poll(rex.lines)
      .toEqual(['(OKAY)', '("new" "Rex#2")', '("Rex#2" (object (x 3/2)))', '("Ada#1" (null 1/10))'])
    rex.socket.destroy()
    await expect.poll(() => heardFrom(ada, 'left')).toEqual(['Rex#2'])
  })

  test('may arrive byte by byte, in the middle of a character too', async () => {
    const { server, ada } = await chatWithAda()
    const { socket } = tcpClient(server.racketPort)
    for (const byte of Buffer.from(`${register('"Zoë"')}|😀\nx|\n`)) {
      await new Promise((sent) => socket.write(Uint8Array.of(byte), sent))
      await nextTurn()
    }
    await expect.poll(() => heardFrom(ada, 'Zoë#2')).toEqual([{ $symbol: '😀\nx' }])
  })

  test('gets all its mail before a bundle drops it, even while it is still talking', async () => {
    const long = 'x'.repeat(2_000_000)
    const server = await racketServer(answering((world) => makeBundle(null, reply(world, long, 'bye'), [world])))
    const rex = tcpClient(server.racketPort, register('Rex') + '1\n'.repeat(200_000))
    await rex.closed
    expect(rex.lines().map((line) => line.slice(0, 6))).toEqual(['(OKAY)', '"xxxxx', '"bye"'])
  })

  test('is not hung up on straight after its last mail, which big-bang would then skip', async () => {
    const server = await racketServer(answering((world) => makeBundle(null, reply(world, 'you win'), [world])))
    const began = performance.now()
    const rex = tcpClient(server.racketPort, `${register('Rex')}1\n`)
    await rex.closed
    expect(rex.lines()).toEqual(['(OKAY)', '"you win"'])
    expect(performance.now() - began).toBeGreaterThan(900)
  })

  test('is in the journal, and is not waited for after a restart', async () => {
    const data = folderWith()
    const { server, ada } = await chatWithAda({ data })
    const rex = await joined(server.racketPort)
    rex.socket.write('hello\n')
    await expect.poll(() => heardFrom(ada, 'Rex#2')).toHaveLength(1)
    await server.close()
    await rex.closed
    const journal = readdirSync(data, { recursive: true }).find((name) => name.endsWith('.jsonl'))
    expect(readFileSync(join(data, journal), 'utf8')).toContain('{"$symbol":"hello"}')

    await testServer(chat, { data, port: server.port })
    await expect.poll(() => heardFrom(ada, 'left')).toEqual(['Rex#2'])
    await ada.close()
  })
})

describe('no message is lost', () => {
  test.each(['end', 'resetAndDestroy'])('above the rate, with %s() straight after', async (close) => {
    const { server, ada } = await chatWithAda({ limits: { rate: 50 } })
    const { socket } = await joined(server.racketPort)
    socket.write(`${upTo(130).join('\n')}\n`, () => socket[close]())
    await expect.poll(() => heardFrom(ada, 'left')).toEqual(['Rex#2'])
    expect(heardFrom(ada, 'Rex#2')).toEqual(upTo(130))
    expect(reported(server)).toContain('more than 50 messages a second')
  })

  test('when mail is written to a connection that has just been reset', async () => {
    const heard = []
    const server = await racketServer(
      answering((world, message) => {
        // While this handler runs, the world says its last words and is gone.
        if (heard.push(message) === 1) {
          rex.socket.write('"last"\n')
          rex.socket.resetAndDestroy()
        }
        return makeBundle(null, reply(world, 'thanks'))
      }),
    )
    const rex = await joined(server.racketPort)
    rex.socket.write('"first"\n')
    await expect.poll(() => heard).toEqual(['first', 'last'])
  })

  test('while the instructor has paused the room', async () => {
    const heard = []
    const program = answering((_, message) => heard.push(message))
    const host = new Host({ game: 'game', runner: runnerOf(program), limits: limitsWith(), onReport() {} })
    const guests = guestsOf(host)
    const racket = await openRacketPort({ racketPort: 0 }, host.limits, (socket) => guests.add(socket))
    onTestFinished(() => guests.close())
    onTestFinished(() => racket.close())
    onTestFinished(() => host.close())
    const rex = await joined(racket.port)
    const [room] = host.directory.all()
    room.setPause({})
    let attempts = 0
    const holdUp = room.hold.reason.bind(room.hold)
    room.hold.reason = () => (attempts++, holdUp())

    // More than is read ahead, so that the socket is paused too.
    const messages = upTo(100).map((number) => `${number}`.padEnd(3000))
    rex.socket.end(messages.map((text) => `"${text}"\n`).join(''))
    await expect.poll(() => attempts).toBeGreaterThan(1)
    expect(heard).toEqual([])
    room.setPause(undefined)
    await expect.poll(() => room.hasEnded).toBe(true)
    expect(heard).toEqual(messages)
  })
})

describe('trouble stays with the client that makes it', () => {
  test('silence and half a message hold nobody up', async () => {
    const { server, ada } = await chatWithAda()
    tcpClient(server.racketPort)
    tcpClient(server.racketPort, '(REGIS')
    const half = await joined(server.racketPort, 'Half')
    half.socket.write('(1 "two')
    const rex = await joined(server.racketPort)
    rex.socket.write('7\n')
    await expect.poll(() => heardFrom(ada, 'Rex#3')).toEqual([7])
    half.socket.end()
    await expect.poll(() => heardFrom(ada, 'left')).toEqual(['Half#2'])
    expect(heardFrom(ada, 'Half#2')).toEqual([])
  })

  test('a connection that never registers is closed', async () => {
    const server = await racketServer(chat, { limits: { silenceSeconds: 0.1 } })
    const silent = tcpClient(server.racketPort, '(REGISTER')
    await silent.closed
    expect(silent.lines()).toEqual([])
  })

  test.each([
    ['GET / HTTP/1.1\r\n\r\n', "did not register as a world. It said { $symbol: 'GET' }"],
    ['(REGISTER ((name a) (room b)))\n', 'did not register'],
    [')\n', "found ')'"],
    [register('x'.repeat(41)), 'is too long: this server allows 40 characters'],
  ])('%j gets no OKAY, and the server says why', async (opening, why) => {
    const server = await racketServer(chat)
    const client = tcpClient(server.racketPort, opening)
    await client.closed
    expect(client.lines()).toEqual([])
    expect(reported(server)).toContain(why)
  })

  test.each([
    ['#<void>\n', "found '#<void>"],
    ['('.repeat(5000), 'levels of nesting'],
    [`"${'x'.repeat(80_000)}`, 'at most 69536 characters'],
  ])('text that cannot be read is a departure: %#', async (text, why) => {
    const { server, ada } = await chatWithAda({ limits: { messageBytes: 1000 } })
    const rex = await joined(server.racketPort)
    rex.socket.write(`1\n${text}`)
    await rex.closed
    await expect
      .poll(() => ada.heard.slice(-2))
      .toEqual([
        ['Rex#2', 1],
        ['left', 'Rex#2'],
      ])
    expect(reported(server)).toContain(why)
  })

  test.each([
    ['#s((cell #(0)) #(1 2))', 'a vector'],
    ['1e999999999', 'out of range'],
    ['('.repeat(65) + ')'.repeat(65), 'at most 64 levels'],
    [`"${'x'.repeat(1000)}"`, 'at most 1000'],
  ])('a message that is refused is reported, and the world goes on: %#', async (text, why) => {
    const { server, ada } = await chatWithAda({ limits: { messageBytes: 1000 } })
    tcpClient(server.racketPort, `${register('Rex')}1\n${text}\n2\n`)
    await expect.poll(() => heardFrom(ada, 'Rex#2')).toEqual([1, 2])
    expect(server.reports).toMatchObject([{ type: 'refused', world: 'Rex#2', text: expect.stringContaining(why) }])
  })

  test('one that stops reading is dropped, while one that reads gets many times the backlog', async () => {
    const server = await racketServer(chat, { limits: { backlog: 500_000 } })
    const deaf = await joined(server.racketPort, 'Deaf')
    deaf.socket.pause()
    const rex = await joined(server.racketPort)
    let news = ''
    rex.socket.removeAllListeners('data').on('data', (text) => (news += text.replace(/x+/g, '')))
    for (let sent = 1; sent <= 600 && !news.includes('"left"'); sent++) {
      rex.socket.write(`(${sent} "${'x'.repeat(100_000)}")\n`)
      await expect.poll(() => news, { interval: 1 }).toContain(`(${sent} "")`)
    }
    expect(news).toContain('("left" "Deaf#1")')
    expect(server.reports).toMatchObject([{ world: 'Deaf#1', text: expect.stringContaining('too far behind') }])
  })
})

describe('what the server says', () => {
  test('mail that cannot be written is a fault, and the rest still goes', async () => {
    const server = await racketServer(
      answering((world) => makeBundle(null, reply(world, 1, { odds: { $number: '1/0' } }, 2))),
    )
    const rex = tcpClient(server.racketPort, `${register('Rex')}a\nb\n`)
    await expect.poll(rex.lines).toEqual(['(OKAY)', '1', '2', '1', '2'])
    expect(server.reports[0]).toMatchObject({ type: 'fault', world: 'Rex#1' })
    expect(server.reports[0].text).toContain('At message.odds.$number')
  })

  test('a symbol where the protocol wants a string is reported with the codecs for it', async () => {
    const strict = protocol({ toUniverse: t.literal('done'), toWorld: t.string })
    const server = await racketServer(strict.universe(null, { onMsg: (state) => state }))
    tcpClient(server.racketPort, `${register('Rex')}done\n`)
    await expect.poll(() => reported(server)).toContain('lenientString')
  })

  test('a password does not guard the Racket port', async () => {
    const server = await racketServer(chat, { password: 'sesame' })
    await joined(server.racketPort)
    expect(reported(server)).toContain('has no password')
  })

  test('there is no Racket port unless one is asked for, and one that is taken is an error', async () => {
    expect((await testServer(chat)).racketPort).toBeUndefined()
    const { port } = await tcpServer()
    await expect(serve(chat, { racketPort: port })).rejects.toThrow(
      `Racket port cannot be opened. Port ${port} is taken`,
    )
  })
})
