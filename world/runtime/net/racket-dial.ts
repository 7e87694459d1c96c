// One of our worlds in a Racket universe. That knows nothing of frames, so this plays the server's end of the link.
import { connect } from 'node:net'
import * as E from 'fp-ts/lib/Either.js'
import {
  type ByeCause,
  type Dial,
  type Hello,
  type Channel,
  type Listener,
  type ServerFrame,
  WorldFrame,
} from '../../../core/wire/frames.js'
import { makeIWorld } from '../../../core/protocol/iworld.js'
import { tidyName } from '../../../core/text/names.js'
import { isOkay, registration } from '../../../core/racket/greeting.js'
import type { Reading } from '../../../core/racket/reader.js'
import { Wire } from '../../../core/racket/wire.js'
import { writeMessage } from '../../../core/racket/writer.js'
import { show } from '../../../core/text/show.js'

export interface RacketAddress {
  readonly host: string
  readonly port: number
}

/** The longest message in either direction. Racket sets no limit, but memory does. */
const LONGEST_MESSAGE = 16 * 1024 * 1024

/** How long the universe has to read a world's last messages and close, once the world has left. */
const GOODBYE_SECONDS = 3

/** Dials a Racket universe. The world may send messages of up to `messageBytes` bytes of JSON. */
export function dialRacket(address: RacketAddress, messageBytes = LONGEST_MESSAGE): Dial {
  return (hello, world) => {
    if (hello.received === null) return new Visit(address, messageBytes, hello, world)
    const reason = 'The connection to the Racket universe was lost, and Racket cannot resume one.'
    queueMicrotask(() => world.heard(['bye', 'lost', reason]))
    return { write() {}, close() {} }
  }
}

class Visit implements Channel {
  private readonly wire: Wire
  private readonly name: string
  private isRegistered = false
  /** How many messages have come from the universe, and how many of the world's have gone out. */
  private received = 0
  private sent = 0

  constructor(
    { host, port }: RacketAddress,
    private readonly messageBytes: number,
    hello: Hello,
    private readonly world: Listener,
  ) {
    this.name = tidyName(hello.name) || 'Guest'
    this.wire = new Wire(connect({ host, port, allowHalfOpen: true }), LONGEST_MESSAGE, () => this.read())
    // This goes out as the connection opens. A Racket universe serves nobody while one connection is silent.
    this.wire.write(registration(this.name))
  }

  write(text: string): void {
    const frame: unknown = JSON.parse(text)
    if (!this.isRegistered || !WorldFrame.is(frame)) return
    if (frame[0] === 'mail' && frame[3].length > 0) this.send(frame[3], frame[1] + frame[3].length)
    if (frame[0] !== 'leave') return
    this.close()
    void this.wire.closed.then(() => this.end('dropped', 'This world has left the universe.'))
  }

  close(): void {
    this.wire.hangUp(GOODBYE_SECONDS)
  }

  /** Writes the world's messages. When they have gone, it has sent `count` in all. */
  private send(messages: readonly unknown[], count: number): void {
    const texts = messages.map(writeMessage)
    for (const text of texts) if (E.isLeft(text)) this.tell(['refused', text.left])
    this.wire.write(texts.map(E.getOrElse(() => '')).join(''), () => {
      this.sent = count
      this.tell(['mail', this.received, count, []])
    })
  }

  private read(): void {
    for (let reading = this.wire.next(); reading !== undefined; reading = this.wire.next()) {
      if (!this.isRegistered) this.greet(reading)
      else if (reading === 'ended') this.end('dropped', 'The Racket universe closed the connection.')
      else if (reading.type === 'message') this.tell(['mail', this.received++, this.sent, [reading.message]])
      else if (reading.type === 'refused')
        this.tell(['refused', `A message from Racket was refused. ${reading.reason}`])
      else this.end('lost', `The Racket universe sent text that cannot be read. ${reading.reason}`)
    }
  }

  private greet(answer: Reading | 'ended'): void {
    if (answer === 'ended') {
      // The link tries again: a Racket universe stops listening for a moment whenever its last world leaves.
      this.wire.cut()
      return this.world.closed()
    }
    if (answer.type !== 'message' || !isOkay(answer.message)) {
      const found = answer.type === 'message' ? `It said ${show(answer.message, 60)}.` : answer.reason
      return this.end('refused', `Something answered, but not with the (OKAY) of a Racket universe. ${found}`)
    }
    this.isRegistered = true
    const { name, messageBytes } = this
    // Racket has no rooms, and does not tell a world who it is.
    const seat = { me: makeIWorld(name, 1), game: '', room: null, code: '' }
    this.tell(['welcome', { ...seat, received: 0, messageBytes, graceSeconds: GOODBYE_SECONDS }])
  }

  private end(cause: ByeCause, reason: string): void {
    this.close()
    this.tell(['bye', cause, reason])
  }

  private tell(frame: ServerFrame): void {
    this.world.heard(frame)
  }
}
