// A Racket world on our server. It knows nothing of frames, so this plays the world's end of the link for it: what it
// says becomes numbered mail, and its mail is confirmed as fast as it reads. To its room it is a world like any other.
import type { Socket } from 'node:net'
import * as E from 'fp-ts/lib/Either.js'
import {
  type Channel,
  type Hello,
  type Listener,
  type ServerFrame,
  type Welcome,
  WIRE_VERSION,
} from '../../../core/wire/frames.js'
import type { IWorld } from '../../../core/protocol/iworld.js'
import type { Message } from '../../../core/protocol/message.js'
import { makeSecret } from '../../../core/text/names.js'
import { OKAY, registeredName } from '../../../core/racket/greeting.js'
import type { Reading } from '../../../core/racket/reader.js'
import { Wire } from '../../../core/racket/wire.js'
import { writeMessage } from '../../../core/racket/writer.js'
import { show } from '../../../core/text/show.js'
import type { Terms } from '../../room/admission.js'
import type { Host } from '../../room/host.js'
import type { Report } from '../../room/reports.js'

/** Mail is confirmed after this many characters. */
const CONFIRM_AFTER = 32_000

/** Milliseconds. Only a very large message takes this long. */
const SLOW_READ = 2

/**
 * big-bang stops as soon as it sees the connection close, even with mail that it has read but not yet handled. So a
 * world that is dropped gets this long to handle its last mail, which often says who won.
 */
const LAST_MAIL_SECONDS = 1

/** With this many messages unconfirmed, no more is read for so many milliseconds. A room confirms far sooner. */
const AHEAD = { messages: 512, wait: 5 }

export type GuestHost = Pick<Host, 'limits' | 'report'>

/** The way to its room, which may be on another server. */
export type Accept = (hello: Hello, channel: Channel, terms: Terms) => Listener

export class Guest {
  readonly wire: Wire

  /** The server's end of the link, once the world has registered, and its answer. */
  private server: Listener | undefined
  private welcome: Welcome | undefined
  private name = ''
  /** How many of the world's messages the server has confirmed; the rest; and the number of the next to be sent. */
  private confirmed = 0
  private readonly unconfirmed: Message[] = []
  private sent = 0
  /** What has been read, and waits its turn. */
  private putOff: Reading | 'ended' | undefined
  /** How many messages have gone out to the world, and the size of those that are not confirmed. */
  private delivered = 0
  private unconfirmedSize = 0
  /** While this holds, nothing more is read from the world. */
  private isHeld = false
  private hasLeft = false
  private timer: ReturnType<typeof setTimeout>

  constructor(
    private readonly host: GuestHost,
    private readonly accept: Accept,
    socket: Socket,
  ) {
    const { messageBytes, silenceSeconds } = host.limits
    // Well above the limit on a message, so that one which is too large is refused with a reason and not by hanging up.
    this.wire = new Wire(socket, messageBytes * 4 + 65_536, () => this.read())
    this.timer = setTimeout(() => {
      this.report('refused', 'Something connected to the Racket port, but did not register in time.', 'silenceSeconds')
      this.hangUp(true)
    }, silenceSeconds * 1000).unref()
    void this.wire.closed.then(() => this.server ?? clearTimeout(this.timer))
  }

  /** Handles all that the world has said, as far as the server will take it. */
  private read(): void {
    while (!this.isHeld) {
      if (this.sent < this.confirmed + this.unconfirmed.length) {
        this.server?.heard(['mail', this.sent, this.delivered, [this.unconfirmed[this.sent++ - this.confirmed]]])
        continue
      }
      if (this.unconfirmed.length >= AHEAD.messages) return this.holdFor(AHEAD.wait)
      const reading = this.hasLeft ? 'ended' : this.next()
      if (reading === undefined) return
      if (this.server === undefined) this.register(reading)
      else if (reading === 'ended') this.leave()
      else if (reading.type === 'message') this.unconfirmed.push(reading.message)
      else if (reading.type === 'refused') this.refuse(reading.reason)
      else {
        this.report('refused', `A Racket world was disconnected for text that cannot be read. ${reading.reason}`)
        this.leave()
      }
    }
  }

  /** The next thing to handle. A message that was slow to read waits longer still, so that other worlds get their turn. */
  private next(): Reading | 'ended' | undefined {
    const began = performance.now()
    const reading = this.putOff ?? this.wire.next()
    const spent = performance.now() - began
    const mustWait = spent > SLOW_READ && this.welcome !== undefined && this.putOff === undefined
    this.putOff = mustWait ? reading : undefined
    if (!mustWait) return reading
    this.holdFor(spent * 3)
    return undefined
  }

  private register(reading: Reading | 'ended'): void {
    if (reading === 'ended') return this.hangUp(true)
    const name = reading.type === 'message' ? registeredName(reading.message) : undefined
    if (name === undefined) {
      const found = reading.type === 'message' ? `It said ${show(reading.message, 60)}.` : reading.reason
      this.report('refused', `Something connected to the Racket port, but did not register as a world. ${found}`)
      return this.hangUp(true)
    }
    clearTimeout(this.timer)
    this.name = name
    this.isHeld = true
    const hello: Hello = { version: WIRE_VERSION, name, token: makeSecret(), received: null }
    const channel = { write: (frame: string) => this.hear(frame), close: (discard = false) => this.hangUp(discard) }
    this.server = this.accept(hello, channel, { resumable: false, trusted: true })
  }

  private confirm(count: number): void {
    this.confirmed += this.unconfirmed.splice(0, count - this.confirmed).length
    this.sent = Math.max(this.sent, this.confirmed)
  }

  /** The server never sees such a message, so it is here that it uses up its share of the rate. */
  private refuse(reason: string): void {
    this.report('refused', `A message from Racket was refused. ${reason}`)
    this.holdFor(1000 / this.host.limits.rate)
  }

  /** The server answers with the world's last mail, and then 'bye'. */
  private leave(): void {
    this.isHeld = true
    this.hasLeft = true
    this.server?.heard(['leave', this.sent])
  }

  private hear(text: string): void {
    const frame = JSON.parse(text) as ServerFrame
    switch (frame[0]) {
      case 'welcome':
        this.welcome = frame[1]
        this.wire.write(OKAY)
        return this.holdFor(0)
      case 'mail':
        this.confirm(frame[2])
        return this.deliver(frame[3], frame[1] + frame[3].length, text.length)
      case 'wait':
        this.sent = 0
        this.confirm(frame[1])
        return this.holdFor(frame[2])
      case 'bye':
        // The protocol has no way to tell the world why, so whoever runs the server is told.
        if (this.welcome === undefined)
          this.report('refused', `The Racket world ${show(this.name, 40)} could not join. ${frame[2]}`)
        else if (!this.hasLeft) this.wire.hangUp(this.host.limits.silenceSeconds, LAST_MAIL_SECONDS)
        return this.hangUp(false)
      // A refusal is in the server's reports already, and mail is confirmed without being asked for.
      case 'refused':
      case 'confirm':
      case 'status':
    }
  }

  /** Writes mail, whose JSON has `size` characters. When it has gone, the world has had `count` messages in all. */
  private deliver(messages: readonly unknown[], count: number, size: number): void {
    if (messages.length === 0) return
    const { backlog } = this.host.limits
    const texts = messages.map(writeMessage)
    for (const text of texts) if (E.isLeft(text)) this.report('fault', text.left)
    // The room counts JSON, and a number such as 1e300 is far longer for Racket.
    if (this.wire.unsent() > backlog * 4) {
      this.report('refused', 'This world fell too far behind with its mail, and was disconnected.', 'backlog')
      return this.hangUp(true)
    }

    this.wire.write(texts.map(E.getOrElse(() => '')).join(''), () => {
      this.delivered = count
      this.unconfirmedSize += size
      if (this.unconfirmedSize < Math.min(CONFIRM_AFTER, backlog / 4)) return
      this.unconfirmedSize = 0
      this.server?.heard(['mail', this.sent, count, []])
    })
  }

  private holdFor(milliseconds: number): void {
    clearTimeout(this.timer)
    this.isHeld = true
    this.timer = setTimeout(() => {
      this.isHeld = false
      this.read()
    }, milliseconds).unref()
  }

  private hangUp(discard: boolean): void {
    clearTimeout(this.timer)
    this.isHeld = true
    if (discard) this.wire.cut()
    else this.wire.hangUp(this.host.limits.silenceSeconds)
    void this.wire.closed.then(() => this.server?.closed())
  }

  private report(type: Report['type'], text: string, limit?: Report['limit']): void {
    const { game, code, me } = this.welcome ?? {}
    this.host.report({ type, game, room: code, world: me as IWorld | undefined, text, limit })
  }
}
