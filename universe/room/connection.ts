// One connection, whatever carries it: the frames that a world sends, checked against the limits and given to its room.
import * as E from 'fp-ts/lib/Either.js'
import { frameText, type Channel, type Listener, WorldFrame } from '../../core/wire/frames.js'
import { findNonJson, type Message } from '../../core/protocol/message.js'
import { describeMismatch } from '../../core/protocol/mismatch.js'
import { show } from '../../core/text/show.js'
import { admit, type Terms } from './admission.js'
import type { Host, RoomMember } from './host.js'
import type { Limits } from './limits.js'
import { rateLimiter } from './rate.js'
import { byteLength } from '../../core/text/bytes.js'

/** Takes a new channel that has said `hello`. The transport gives what it hears from then on to the listener. */
export function acceptChannel(host: Host, hello: unknown, channel: Channel, terms: Terms = {}): Listener {
  const admitted = host.isClosed ? undefined : admit(host, hello, channel, terms)
  if (admitted !== undefined && E.isRight(admitted)) return new Connection(host, admitted.right, channel)
  if (admitted !== undefined) channel.write(frameText(['bye', admitted.left.cause, admitted.left.reason]))
  channel.close()
  return { heard() {}, closed() {} }
}

/** How long a world waits before it sends again what was held back, in milliseconds. */
const RETRY = 250

class Connection implements Listener {
  private readonly limits: Limits
  private readonly mayPass: () => boolean
  /** When the world was last told to wait, and when the instructor was last told that it is too fast. */
  private waitedAt = -Infinity
  private reportedAt = -Infinity

  constructor(
    private readonly host: Host,
    private readonly joined: RoomMember,
    private readonly channel: Channel,
  ) {
    this.limits = host.limits
    this.mayPass = rateLimiter(host.limits.rate)
  }

  heard(frame: unknown, length = Infinity): void {
    const { room, member } = this.joined
    if (member.channel !== this.channel || this.host.isClosed) return
    if (!WorldFrame.is(frame)) {
      const reason = `The server does not understand the frame ${show(frame, 60)}.`
      room.report({ type: 'refused', world: member.world, text: reason })
      return member.farewell === undefined
        ? room.membership.remove(member, { cause: 'lost', reason })
        : room.membership.expel(member)
    }
    switch (frame[0]) {
      case 'mail':
        return this.mail(frame[1], frame[2], frame[3], length)
      case 'leave':
        // The first answer to a leave is 'bye', and the answer to that is another leave. One that is early is sent again.
        if (member.hasHeardFarewell) return room.membership.expel(member)
        return frame[1] === member.received() ? room.membership.remove(member) : undefined
      case 'closing':
        member.isClosing = true
        return
      case 'trouble':
        if (this.mayPass())
          room.report({ type: `world-${frame[1]}`, world: member.world, text: frame[2].slice(0, 2000) })
    }
  }

  closed(): void {
    if (this.joined.member.channel === this.channel) this.joined.room.membership.disconnected(this.joined.member)
  }

  private mail(first: number, received: number, messages: readonly unknown[], length: number): void {
    const { room, member } = this.joined
    const confirmed = member.confirmed()
    member.confirm(received)
    if (messages.length === 0 && member.confirmed() > confirmed) {
      room.recorder?.add({ type: 'got', world: member.world, got: member.confirmed() })
    }

    for (const message of member.newIn(first, messages)) {
      if (member.farewell !== undefined) return
      const holdUp = room.holdUp()
      if (holdUp !== undefined) return this.holdBack(holdUp)
      if (!this.mayPass()) return this.tooFast()
      this.take(message, length, messages.length)
      // A world that was told to wait learns in this way that the wait is over.
      if (this.waitedAt > 0 && performance.now() - this.waitedAt < 10_000) member.confirmSoon()
    }
  }

  /** Takes one of the `count` messages in a frame whose text had `length` characters. */
  private take(message: unknown, length: number, count: number): void {
    const { room, member } = this.joined
    const { nesting, messageBytes } = this.limits
    // Depth comes first: nothing else can safely look at a message that is nested thousands deep.
    const unfit = findNonJson(message, nesting)
    if (unfit !== undefined)
      return room.skip(member, `A message was refused. ${describeMismatch('message', unfit)}`, messageBytes)
    // A character is at most three bytes, so nothing in a short frame needs measuring.
    const bytes = length * 3 <= messageBytes ? length / count : byteLength(JSON.stringify(message))
    if (bytes <= messageBytes) return room.message(member, message as Message, bytes)
    room.skip(member, `A message of ${bytes} bytes was refused: this server takes at most ${messageBytes}.`, bytes)
  }

  private tooFast(): void {
    const reason = `This world sends more than ${this.limits.rate} messages a second, so the rest must wait.`
    if (Date.now() - this.reportedAt > 5000) {
      this.reportedAt = Date.now()
      this.joined.room.report({ type: 'refused', world: this.joined.member.world, text: reason })
    }
    this.holdBack(reason)
  }

  /** Turns the next message away without counting it, so that the world sends it again and nothing is lost. */
  private holdBack(reason: string): void {
    // One notice covers all that was already on its way.
    if (performance.now() - this.waitedAt < RETRY / 2) return
    this.waitedAt = performance.now()
    this.channel.write(frameText(['wait', this.joined.member.acknowledged(), RETRY, reason]))
  }
}
