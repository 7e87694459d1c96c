import { expect, test } from 'vitest'
import { bigBang } from '../../../index.js'
import { talker, upTo } from '../../../test-support/network.js'
import { tcpServer } from '../../../test-support/tcp.js'
import { connect } from '../headless.js'
import { emptyImage } from '../../image/index.js'

const addressOf = ({ port }) => `racket://127.0.0.1:${port}`
const welcoming = () => tcpServer((socket) => socket.write('(OKAY)\n'))

test('a world registers, and all that it sends arrives before it leaves', async () => {
  const racket = await welcoming()
  const ada = talker(addressOf(racket), { name: 'Ada "A"' })
  for (const number of upTo(1000)) ada.say(number)
  await ada.close()
  expect(racket.peers.map((peer) => peer.lines())).toEqual([
    ['(REGISTER ((name "Ada \\"A\\"")))', ...upTo(1000).map(String)],
  ])
})

test("a world's own register clause will do, and mail just before the close is handled", async () => {
  const racket = await tcpServer((socket) => socket.end('(OKAY)\nyour-turn\n(1/2 #true)\n'))
  const world = bigBang([], {
    toDraw: () => emptyImage,
    onReceive: (heard, message) => [...heard, message],
    onDisconnect: (heard, reason) => [...heard, reason],
    register: addressOf(racket),
  })
  expect(await connect(world).done).toEqual([
    { $symbol: 'your-turn' },
    [0.5, true],
    'The Racket universe closed the connection.',
  ])
  expect(racket.peers).toHaveLength(1)
})

test('a message that cannot be written is told of and not sent, and the world goes on', async () => {
  const racket = await welcoming()
  const ada = talker(addressOf(racket))
  for (const message of [1, { odds: { $number: '1/0' } }, 2]) ada.say(message)
  await expect.poll(() => racket.peers[0]?.lines().slice(1)).toEqual(['1', '2'])
  expect(ada.refusals).toEqual([expect.stringContaining('At message.odds.$number')])
})

test('what is no message is refused, and what cannot be read ends the link', async () => {
  const ada = talker(addressOf(await tcpServer((socket) => socket.write('(OKAY)\n#(1)\n2\n)\n3\n'))))
  await ada.done
  expect(ada.heard).toEqual([2])
  expect(ada.refusals).toEqual([expect.stringContaining('a vector')])
  expect(ada.reason()).toContain("cannot be read. Expected an S-expression, but found ')'")
})

test('a wrong answer is an error at once, with no second try', async () => {
  const other = await tcpServer((socket) => socket.write('HTTP/1.1 400 Bad Request\r\n'))
  await expect(talker(addressOf(other)).done).rejects.toThrow(/not with the \(OKAY\).*HTTP\/1.1/)
  expect(other.peers).toHaveLength(1)
})

test('a universe that is starting again is tried again', async () => {
  const racket = await tcpServer((socket) => (racket.peers.length === 1 ? socket.destroy() : socket.write('(OKAY)\n')))
  expect(await talker(addressOf(racket), { name: 'Ada' }).joined).toBe('Ada#1')
})

test('when nobody listens, the error names the address', async () => {
  const gone = await tcpServer()
  gone.close()
  await expect(talker(addressOf(gone)).done).rejects.toThrow(`No universe answered at ${addressOf(gone)}`)
})
