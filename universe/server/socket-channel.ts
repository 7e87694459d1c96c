// One socket.io connection as a channel. socket.io makes the connection, keeps it alive and falls back to polling. Frames
// are JSON text already, so they go in and out underneath its event layer, which would only encode them again.
// That relies on engine.io's internals, so package.json pins the versions that this is tested with.
import type { Socket as TcpSocket } from 'node:net'
import type { Socket } from 'socket.io'
import { EVENT_PACKET, type Channel, type Listener } from '../../core/wire/frames.js'
import { parseJson } from '../../core/protocol/message.js'
import { arrive, endInTurn, writeInTurn, writeNow } from '../room/rounds.js'

type Engine = Socket['conn']

/** engine.io's mark for a packet that is a message, which holds a socket.io packet. */
const MESSAGE = '4'

/** Whoever passes a connection's frames on, unread. */
export interface TextListener {
  heardText(frame: string): void
  closed(): void
}

/** Gives what arrives on a connection to `listener`. Anything but an event, a goodbye included, closes it. */
export function listenTo(engine: Engine, listener: Listener | TextListener): void {
  let isBroken = false
  function hear(packet: string | Buffer): void {
    isBroken ||= typeof packet !== 'string' || !packet.startsWith(EVENT_PACKET) || !pass(packet.slice(1))
    if (isBroken) engine.close(true)
  }
  function pass(text: string): boolean {
    if ('heardText' in listener) listener.heardText(text)
    else {
      const frame = parseJson(text)
      if (frame === undefined) return false
      listener.heard(frame, text.length)
    }
    return true
  }
  engine.removeAllListeners('data')
  engine.on('data', (packet: string | Buffer) => arrive(() => hear(packet), packet.length))
  engine.once('close', () => endInTurn(() => listener.closed()))
}

/** Only a connection that began as a WebSocket has one TCP socket for good. One that was upgraded began on another. */
export const tcpOf = (engine: Engine): TcpSocket | undefined =>
  engine.transport.name === 'websocket' && !engine.upgraded ? engine.request.socket : undefined

/** A channel that writes to a connection, and cuts it when more than `mostHeld` characters are waiting for a slow reader. */
export function channelTo(engine: Engine, mostHeld: number): Channel {
  const tcp = tcpOf(engine)
  const write = tcp === undefined ? throughEngine(engine) : straightTo(tcp)
  const close = (discard?: boolean): void => {
    writeNow()
    engine.close(discard)
    if (discard === true && tcp !== undefined && tcp.writableLength > 0) tcp.destroy()
  }
  const send = (frame: string): void => {
    if (engine.readyState === 'open' && write(frame) > mostHeld + frame.length) setImmediate(() => close(true))
  }
  return { write: (frame) => writeInTurn(() => send(frame)), close }
}

/** Writes a frame, and says how much is waiting to be read. */
type Write = (frame: string) => number

function throughEngine(engine: Engine): Write {
  let held = 0
  engine.on('flush', () => (held = 0))
  return (frame) => {
    held += frame.length
    engine.write(EVENT_PACKET + frame)
    return held
  }
}

/**
 * Writes whole WebSocket messages to the TCP socket, which costs much less than engine.io's queue and events do.
 * Its own pings still go through the same socket, each written whole, so the two cannot be mixed up.
 */
function straightTo(tcp: TcpSocket): Write {
  return (frame) => {
    const text = MESSAGE + EVENT_PACKET + frame
    const bytes = Buffer.byteLength(text)
    const header = webSocketHeader(bytes)
    if (!tcp.writable) return 0
    if (bytes === text.length) tcp.write(header + text, 'latin1')
    else tcp.write(Buffer.concat([Buffer.from(header, 'latin1'), Buffer.from(text)]))
    return tcp.writableLength
  }
}

/** What goes before a text message of `length` bytes (RFC 6455, section 5.2), a byte a character. */
function webSocketHeader(length: number): string {
  const WHOLE_TEXT = 0x81
  if (length < 126) return String.fromCharCode(WHOLE_TEXT, length)
  if (length < 65_536) return String.fromCharCode(WHOLE_TEXT, 126, length >>> 8, length & 255)
  const lowBytes = [24, 16, 8, 0].map((shift) => (length >>> shift) & 255)
  return String.fromCharCode(WHOLE_TEXT, 127, 0, 0, 0, 0, ...lowBytes)
}
