// The comings and goings of one room's members: joining, reconnecting, being away, leaving and being put out.
import type { UniverseEvent } from '../step.js'
import type { Header } from '../journal/format.js'
import type { Limits } from './limits.js'
import { type Arrival, type Farewell, Member } from './member.js'
import { LEFT, type Roster } from './roster.js'

/** What the membership needs from its room. */
export interface MembersRoom {
  readonly header: Header
  readonly limits: Limits
  readonly roster: Roster
  handle(event: UniverseEvent): void
  /** Whether its journal cannot be written. A world may then be unable to come back, through no fault of its own. */
  isUnstored(): boolean
  /** A member has something to be written. */
  touch(member: Member): void
  /** A member is off the roster for good. */
  forgot(member: Member): void
}

/** A tab that said it was closing is waited for only as long as a reload might take. */
const RELOAD_SECONDS = 10

export class Membership {
  private isLocked = false

  constructor(private readonly room: MembersRoom) {}

  /** Lets a new world in. */
  join(name: string, token: string | null, secret: string | null, arrival: Arrival): Member {
    const { roster } = this.room
    const member = new Member(roster.iworldFor(name, secret), token, secret, arrival.takesDifferences)
    roster.add(member)
    this.attach(member, arrival)
    this.room.handle({ type: 'new', world: member.world })
    return member
  }

  /** Gives a member a new channel, which takes over at once from any that it has. */
  attach(member: Member, arrival: Arrival): void {
    const { game, room, code } = this.room.header
    const { messageBytes, graceSeconds } = this.room.limits
    const old = member.channel
    member.attach(arrival, { me: member.world, game, room, code, messageBytes, graceSeconds })
    old?.close(true)
    if (member.farewell !== undefined) this.startGrace(member)
    this.room.touch(member)
  }

  /** A member's channel has died. It has the grace period to come back in. */
  disconnected(member: Member): void {
    member.channel = undefined
    member.awaySince ??= performance.now()
    if (this.isLocked || !this.has(member)) return
    if (member.token === null) this.expel(member)
    else this.startGrace(member)
  }

  /** Tells a member that it is out of the room. It stays on the roster until it has had its last mail. */
  dismiss(member: Member, farewell: Farewell): void {
    member.farewell = farewell
    if (member.channel !== undefined) this.startGrace(member)
    this.room.touch(member)
  }

  /** Takes a member out of the room, as if it had left, and tells it so. */
  remove(member: Member, farewell: Farewell = LEFT): void {
    if (member.farewell !== undefined) return
    this.dismiss(member, farewell)
    this.room.handle({ type: 'disconnect', world: member.world })
  }

  /** Takes a member out of the room and hangs up on it. Only the reason is kept, in case it comes back. */
  giveUpOn(member: Member, reason: string): void {
    this.remove(member, { cause: 'lost', reason })
    member.discardMail()
    const { channel } = member
    this.disconnected(member)
    channel?.close(true)
  }

  /** Takes a member out of the room, if it is in, and off the roster. */
  expel(member: Member): void {
    if (!this.has(member)) return
    this.remove(member)
    clearTimeout(member.graceTimer)
    member.discardMail()
    this.room.roster.members.delete(member.world)
    member.channel?.close(true)
    member.channel = undefined
    this.room.forgot(member)
  }

  /** The server is stopping, so nobody's absence counts from now on. */
  lock(): void {
    this.isLocked = true
    for (const member of this.room.roster.members.values()) clearTimeout(member.graceTimer)
  }

  private has(member: Member): boolean {
    return this.room.roster.members.get(member.world) === member
  }

  private startGrace(member: Member): void {
    const { graceSeconds } = this.room.limits
    clearTimeout(member.graceTimer)
    const seconds = member.isClosing ? Math.min(RELOAD_SECONDS, graceSeconds) : graceSeconds
    member.graceTimer = setTimeout(
      () => (this.room.isUnstored() ? this.startGrace(member) : this.expel(member)),
      seconds * 1000,
    )
  }
}
