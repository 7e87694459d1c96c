// Bare TCP connections on loopback, for saying what a Racket program would, and what none would.
import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

export { freePort } from './free-port.mjs'

export interface Peer {
  readonly socket: Socket
  /** The whole lines that have arrived so far. */
  readonly lines: () => readonly string[]
  readonly closed: Promise<unknown>
}

function peerOf(socket: Socket): Peer {
  let text = ''
  socket.setEncoding('utf8').setNoDelay(true)
  socket.on('data', (more: string) => (text += more)).on('error', () => {})
  const closed = new Promise((resolve) => socket.on('close', resolve))
  return { socket, closed, lines: () => text.split('\n').slice(0, -1) }
}

/** Connects, and says `opening`. The connection is closed when the test ends. */
export function tcpClient(port: number, opening: string | Uint8Array = ''): Peer {
  const peer = peerOf(connect(port, '127.0.0.1'))
  peer.socket.write(opening)
  onTestFinished(() => void peer.socket.destroy())
  return peer
}

/** Listens until the test ends. `onFirstWords` hears of each connection once it has said something. */
export async function tcpServer(
  onFirstWords: (socket: Socket) => void = () => {},
): Promise<{ readonly port: number; readonly peers: readonly Peer[]; close(): void }> {
  const peers: Peer[] = []
  const server = createServer((socket) => {
    peers.push(peerOf(socket))
    socket.once('data', () => onFirstWords(socket))
  })
  const close = (): void => {
    server.close()
    for (const { socket } of peers) socket.destroy()
  }
  onTestFinished(close)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { port: (server.address() as AddressInfo).port, peers, close }
}
