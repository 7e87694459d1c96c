import {
  type ByeCause,
  confirmationText,
  type DoorState,
  frameText,
  type Channel,
  mailText,
  type Welcome,
} from '../../core/wire/frames.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import {
  type Batch,
  canResume,
  confirm,
  keep,
  type Link,
  NEW_LINK,
  newIn,
  post,
  take,
  unconfirmed,
} from '../../core/wire/link.js'
import { type Base, type Outgoing, packer, type Packer } from './outgoing.js'
import type { SavedMember } from '../journal/checkpoint.js'

/** Why a world is out of its room. It is told after its last mail. */
export interface Farewell {
  readonly cause: ByeCause
  readonly reason: string
}

/** A connection that has said hello, and whether its world understands 'status', 'door' and 'differences' frames. */
export interface Arrival {
  readonly channel: Channel
  readonly takesStatus: boolean
  readonly takesDoor: boolean
  readonly takesDifferences: boolean
}

/** Confirmations ride on mail. One is sent by itself, or asked for, only when this much has gone by without. */
const CONFIRM_AFTER = { messages: 64, size: 32_000 }

/**
 * The server's end of one world's link. It outlives any one connection. It gathers what is for the world, and writes
 * nothing until `flush`, which its room calls once the journal is safe.
 */
export class Member {
  channel: Channel | undefined
  farewell: Farewell | undefined
  /** Whether the farewell has been written to the present channel. */
  hasHeardFarewell = false
  /** Runs out when the world has been away too long. */
  graceTimer: ReturnType<typeof setTimeout> | undefined
  /** Whether the tab said that it was being closed or reloaded. */
  isClosing = false
  /** When its tab or its channel went, by `performance.now`, while it is away. */
  awaySince: number | undefined
  /** Whether the universe dropped it as it joined. */
  wasTurnedAway = false
  /** Whether the room has this member on its list for the next flush. */
  isListed = false

  private link: Link = NEW_LINK
  /** The last status that was written to the present channel, or undefined if that takes none. */
  private status: string | null | undefined
  /** The same for the door. */
  private door: DoorState | null | undefined
  private outbox: Outgoing[] = []
  private base: Base
  /** Whether a replay made the mail in the outbox; and the batches of such mail, until the world is back. */
  private isReplayed = false
  private replayed: Map<Batch, readonly Outgoing[]> | undefined
  /** Frames to write after the mail. Unlike mail, they do not survive a cut. */
  private notices: string[] = []
  private welcome: Omit<Welcome, 'received'> | undefined
  /** How many of the world's messages it has been told were received, and the size of those since. */
  private told = 0
  private untoldSize = 0
  /** The size of the unconfirmed mail when a confirmation was last asked for. */
  private askedAt = 0

  constructor(
    readonly world: IWorld,
    /** Hashes of the world's two secrets. With no token, it cannot come back after a cut. */
    readonly token: string | null,
    readonly secret: string | null,
    readonly takesDifferences = false,
  ) {
    this.base = takesDifferences ? null : undefined
  }

  static from({ world, token, secret, takesDifferences, farewell, received, confirmed, batches }: SavedMember): Member {
    const member = new Member(world, token, secret, takesDifferences)
    member.farewell = farewell
    member.link = batches.reduce(keep, { ...NEW_LINK, received, confirmed, sent: confirmed })
    return member
  }

  /** What `from` takes. It leaves out any mail that has come since the last flush. */
  save(keepsMail: boolean): SavedMember {
    const { world, token, secret, takesDifferences, farewell, link } = this
    return {
      world,
      token: keepsMail ? token : null,
      secret,
      takesDifferences,
      farewell,
      received: link.received,
      confirmed: link.confirmed,
      batches: keepsMail ? unconfirmed(link) : [],
    }
  }

  received(): number {
    return this.link.received
  }

  confirmed(): number {
    return this.link.confirmed
  }

  /** How many of the world's messages it has been told are safe. */
  acknowledged(): number {
    return this.told
  }

  /** How many messages the world has been mailed, and has not confirmed. */
  behind(): number {
    return this.link.sent + this.outbox.length - this.link.confirmed
  }

  /** The size of the mail that the world has not confirmed. */
  backlog(): number {
    return this.link.size
  }

  /** Whether the world can go on from having received `count` messages. */
  canResume(count: number): boolean {
    this.seal(packer())
    return canResume(this.link, count)
  }

  /**
   * The world is back, with `count` messages. If its game was edited, what it has may not be just what a replay made,
   * so the rest of that mail is written out again, with no difference from any message before.
   */
  resume(count: number): void {
    this.confirm(count)
    const [partial, ...later] = unconfirmed(this.link)
    const rest = partial && this.replayed?.get(partial)?.slice(this.link.confirmed - partial.first)
    this.replayed = undefined
    if (rest === undefined) return
    const [, link] = post({ ...this.link, sent: this.link.confirmed, pile: null, size: 0 }, packer()(rest, null))
    this.link = later.reduce(keep, link)
  }

  /** Starts using a new channel. The welcome, and all that is unconfirmed, go out at the next flush. */
  attach({ channel, takesStatus, takesDoor }: Arrival, welcome: Omit<Welcome, 'received'>): void {
    clearTimeout(this.graceTimer)
    this.channel = channel
    this.status = takesStatus ? null : undefined
    this.door = takesDoor ? null : undefined
    this.welcome = welcome
    this.notices = []
    this.isClosing = false
    this.awaySince = undefined
    this.hasHeardFarewell = false
  }

  /** Whether it is away, or out of the room. */
  isGone(): boolean {
    return this.awaySince !== undefined || this.farewell !== undefined
  }

  /** Its tab says that it is being closed or reloaded. */
  closing(): void {
    this.isClosing = true
    this.awaySince ??= performance.now()
  }

  /** The messages of an arriving batch that have not been handled before. */
  newIn(first: number, messages: readonly unknown[]): readonly unknown[] {
    return newIn(this.link, first, messages)
  }

  /** Counts one message from the world as handled. */
  take(size: number): void {
    this.link = take(this.link)
    this.untoldSize += size
  }

  /** Has the next flush confirm what was received, however little. */
  confirmSoon(): void {
    this.untoldSize = CONFIRM_AFTER.size
  }

  /** The world has received `count` messages. */
  confirm(count: number): void {
    this.link = confirm(this.link, count)
    this.askedAt = Math.min(this.askedAt, this.link.size)
  }

  /** `confirm` for a replay, where mail is not yet sealed. Mail that was confirmed is never written out at all. */
  confirmReplayed(count: number): void {
    if (count <= this.link.sent) return
    this.outbox.splice(0, count - this.link.sent)
    this.replayed = undefined
    this.link = { ...NEW_LINK, received: this.link.received, sent: count, confirmed: count }
  }

  /** Notes that its mail so far is a replay's. */
  markReplayed(): void {
    this.isReplayed = this.takesDifferences
  }

  mail(outgoing: Outgoing): void {
    this.outbox.push(outgoing)
  }

  notify(frame: string): void {
    if (this.channel !== undefined) this.notices.push(frame)
  }

  /** Says at once why the game is slow or stands still, unless it has been said. It needs no journal. */
  showStatus(status: string | null): void {
    if (this.status === undefined || this.status === status) return
    this.status = status
    this.channel?.write(frameText(['status', status]))
  }

  /** Has the next flush say whether the room has a place for one more. Says whether that is news. */
  showDoor(state: DoorState): boolean {
    const door = this.wasTurnedAway ? 'refused' : state
    if (this.door === undefined || this.door === door) return false
    this.door = door
    this.notify(frameText(['door', door]))
    return true
  }

  /** Throws away the mail of a world that will never read it. */
  discardMail(): void {
    this.outbox = []
    this.link = confirm(this.link, this.link.sent)
  }

  /** Writes all that has gathered, as few frames as can be. A world that is away gets it when it comes back. */
  flush(pack: Packer): void {
    const batch = this.seal(pack)
    const { channel, link } = this
    if (channel === undefined) return

    const isOverdue = link.received - this.told >= CONFIRM_AFTER.messages || this.untoldSize >= CONFIRM_AFTER.size
    if (isOverdue || batch !== undefined || this.welcome !== undefined) {
      if (this.welcome !== undefined) this.greet(channel, this.welcome)
      else channel.write(batch === undefined ? confirmationText(link.received) : mailText(batch, link.received))
      this.told = link.received
      this.untoldSize = 0
    }

    if (link.size - this.askedAt >= CONFIRM_AFTER.size) {
      this.askedAt = link.size
      channel.write(frameText(['confirm']))
    }
    if (this.notices.length > 0) for (const notice of this.notices.splice(0)) channel.write(notice)
    if (this.farewell !== undefined && !this.hasHeardFarewell) {
      this.hasHeardFarewell = true
      channel.write(frameText(['bye', this.farewell.cause, this.farewell.reason]))
    }
  }

  private greet(channel: Channel, welcome: Omit<Welcome, 'received'>): void {
    const { received } = this.link
    channel.write(frameText(['welcome', { ...welcome, received }]))
    for (const batch of unconfirmed(this.link)) channel.write(mailText(batch, received))
    // A welcome takes the place of any status before it.
    this.status &&= null
    this.welcome = undefined
  }

  /** Numbers the mail that has gathered. */
  private seal(pack: Packer): Batch | undefined {
    if (this.outbox.length === 0) return undefined
    const packed = pack(this.outbox, this.base)
    const [batch, link] = post(this.link, packed)
    if (this.isReplayed) (this.replayed ??= new Map()).set(batch, this.outbox)
    this.link = link
    this.base = this.isReplayed ? null : packed.base
    this.isReplayed = false
    this.outbox = []
    return batch
  }
}
