// One connection, whatever carries it: the frames that a world sends, checked against the limits and given to its room.
import { frameText, type Channel, isTooLargeToSend, type Listener, WorldFrame } from '../../core/wire/frames.js'
import { show } from '../../core/text/show.js'
import { type CheckedMessage, checkMessage } from './check-message.js'
import type { Host, RoomMember } from './host.js'
import { BEHIND } from './lag.js'
import type { Limits } from './limits.js'
import { rateLimiter } from './rate.js'

/** How long a world waits before it sends again what was held back, in milliseconds. */
const RETRY = 250

/** A world with this much in its room's inbox must send its next frame again later. Our own never send so much at once. */
const MOST_WAITING = { messages: 1024, bytes: 2_000_000 }

export class Connection implements Listener {
  private readonly limits: Limits
  private readonly mayPass: () => boolean
  /** When the world was last told to wait, and when the instructor was last told that it is too fast. */
  private waitedAt = -Infinity
  private reportedAt = -Infinity
  /** What it has in its room's inbox. */
  private readonly waiting = { messages: 0, bytes: 0, isLeaving: false }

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
        return frame[1] === member.received() + this.waiting.messages ? this.leave() : undefined
      case 'closing':
        return member.closing()
      case 'ping':
        return this.mayPass() ? this.channel.write(frameText(['pong'])) : undefined
      case 'trouble': {
        if (!this.mayPass()) return
        const limit = isTooLargeToSend(frame[2]) ? 'messageBytes' : undefined
        room.report({ type: `world-${frame[1]}`, world: member.world, text: frame[2].slice(0, 2000), limit })
      }
    }
  }

  closed(): void {
    const { room, member } = this.joined
    // A world that can come back will send again what is waiting. One that cannot has its last messages handled first.
    if (member.token === null && member.farewell === undefined && this.waiting.messages > 0)
      return room.inbox.add(this, () => this.closed())
    room.inbox.drop(this)
    if (member.channel === this.channel) room.membership.disconnected(member)
  }

  private leave(): void {
    const { room, member } = this.joined
    if (this.waiting.messages === 0) return room.membership.remove(member)
    if (!this.waiting.isLeaving) room.inbox.add(this, () => this.isInRoom() && room.membership.remove(member))
    this.waiting.isLeaving = true
  }

  private isInRoom(): boolean {
    return this.joined.member.channel === this.channel && this.joined.member.farewell === undefined
  }

  private mail(first: number, received: number, messages: readonly unknown[], length: number): void {
    const { room, member } = this.joined
    const confirmed = member.confirmed()
    member.confirm(received)
    if (messages.length === 0 && member.confirmed() > confirmed) room.recorder?.confirmed(() => room.roster.behind())

    const { waiting } = this
    const isBuried = waiting.messages >= MOST_WAITING.messages || waiting.bytes >= MOST_WAITING.bytes
    for (const message of member.newIn(first - waiting.messages, messages)) {
      if (member.farewell !== undefined) return
      const holdUp = room.hold.reason()
      if (holdUp !== undefined) return this.holdBack(holdUp)
      if (isBuried) return this.holdBack(BEHIND)
      if (!this.mayPass()) return this.tooFast()
      const checked = checkMessage(message, length, messages.length, this.limits)
      if (room.inbox.isOpen()) this.take(checked)
      else this.takeInTurn(checked)
    }
  }

  private take(checked: CheckedMessage): void {
    const { room, member } = this.joined
    if ('limit' in checked) room.skip(member, checked.limit, checked.reason, checked.bytes)
    else room.message(member, checked.message, checked.bytes)
    // A world that was told to wait learns in this way that the wait is over.
    if (this.waitedAt > 0 && performance.now() - this.waitedAt < 10_000) member.confirmSoon()
  }

  private takeInTurn(checked: CheckedMessage): void {
    this.waiting.messages++
    this.waiting.bytes += checked.bytes
    this.joined.room.inbox.add(this, () => {
      this.waiting.messages--
      this.waiting.bytes -= checked.bytes
      if (this.isInRoom()) this.take(checked)
    })
  }

  private tooFast(): void {
    const reason = `This world sends more than ${this.limits.rate} messages a second, so the rest must wait.`
    if (Date.now() - this.reportedAt > 5000) {
      this.reportedAt = Date.now()
      this.joined.room.report({ type: 'refused', world: this.joined.member.world, text: reason, limit: 'rate' })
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
