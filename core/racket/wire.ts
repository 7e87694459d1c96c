// One TCP connection to a Racket program, from either end.
import type { Socket } from 'node:net'
import { Reader, type Reading } from './reader.js'

/** When this many characters wait to be read, the socket is paused, and so in the end is the sender. */
const READ_AHEAD = 65_536

/** The protocol has no heartbeat, so the system is asked to check on a connection that is quiet for this long. */
const QUIET_MILLISECONDS = 20_000

export class Wire {
  /** Fulfilled when the socket has closed, for whatever reason. */
  readonly closed: Promise<void>

  private readonly reader: Reader
  private hasInputEnded = false
  private isHungUp = false

  /** The socket must allow half-open connections. `onReadable` is called whenever `next` may have something new. */
  constructor(
    private readonly socket: Socket,
    longestMessage: number,
    onReadable: () => void,
  ) {
    this.reader = new Reader(longestMessage)
    this.closed = new Promise((resolve) => socket.on('close', () => resolve()))
    const endInput = (): void => {
      // A connection that is reset while it is paused still holds what came before.
      this.reader.feed((socket.removeAllListeners('data').read() as string | null) ?? '')
      this.hasInputEnded = true
      onReadable()
    }
    outliveFailedWrites(socket)
    socket.setEncoding('utf8').setNoDelay(true).setKeepAlive(true, QUIET_MILLISECONDS)
    socket.on('data', (text: string) => {
      if (this.isHungUp) return
      this.reader.feed(text)
      if (this.reader.backlog() > READ_AHEAD) socket.pause()
      onReadable()
    })
    // Every error is followed by 'close'.
    socket.on('error', () => {})
    socket.on('end', endInput).on('close', endInput)
  }

  /** The next thing that was said; 'ended' once the other end has closed and all of it is read; or else nothing yet. */
  next(): Reading | 'ended' | undefined {
    if (this.isHungUp) return undefined
    const reading = this.reader.next()
    if (this.reader.backlog() <= READ_AHEAD) this.socket.resume()
    return reading ?? (this.hasInputEnded ? 'ended' : undefined)
  }

  /** Sends text. `onSent` is called once the system has taken it, which it does only as fast as the other end reads. */
  write(text: string, onSent?: () => void): void {
    if (this.socket.writable) this.socket.write(text, onSent)
    else if (onSent !== undefined) queueMicrotask(onSent)
  }

  /** How many characters have been written that the system has not taken. */
  unsent(): number {
    return this.socket.writableLength
  }

  /**
   * Says no more and hears no more. The other end has `seconds` to read what is left and close too. Until then what it
   * sends is thrown away, because closing on unread text would reset the connection and lose our last words.
   * With `lingerSeconds`, it is first given that long to close by itself.
   */
  hangUp(seconds: number, lingerSeconds = 0): void {
    if (this.isHungUp) return
    this.isHungUp = true
    if (this.socket.connecting) return this.cut()
    const end = (): void => void this.socket.end()
    this.socket.resume().on('end', end)
    const timers = [
      setTimeout(end, this.hasInputEnded ? 0 : lingerSeconds * 1000),
      setTimeout(() => this.cut(), (lingerSeconds + seconds) * 1000),
    ]
    void this.closed.then(() => timers.forEach(clearTimeout))
  }

  /** Closes at once, and throws away whatever is unsent. */
  cut(): void {
    this.isHungUp = true
    this.socket.destroy()
  }
}

/**
 * Node destroys a socket when a write fails, and with it all that has arrived but is not yet read: the last message of a
 * program that sends and stops. So failed writes are ignored. Reading comes to the same bad news, after that message.
 */
function outliveFailedWrites(socket: Socket): void {
  const writeOne = socket._write.bind(socket)
  const writeMany = socket._writev?.bind(socket)
  socket._write = (chunk, encoding, done) => writeOne(chunk, encoding, () => done())
  socket._writev = writeMany && ((chunks, done) => writeMany(chunks, () => done()))
}
