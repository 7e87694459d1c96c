import { type IWorld, iworldNumber, makeIWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import type { Mail } from '../bundle.js'
import type { Replayed } from '../journal/replay.js'
import { type Farewell, Member } from './member.js'
import type { Outgoing } from './outgoing.js'
import { reasonForDrop, type Transition } from '../room-rules.js'
import type { SavedRoster } from '../journal/checkpoint.js'

/** Why the universe let a world go. */
export const farewellFor = (step: Transition<unknown>): Farewell => ({ cause: 'dropped', reason: reasonForDrop(step) })

/** Whether a world that `step` drops was only just joining a room that goes on without it. */
export const isTurnedAway = (world: IWorld, { event, outcome, fault }: Transition<unknown>): boolean =>
  event.type === 'new' && event.world === world && !outcome.moment.stopped && fault === undefined

export const LEFT: Farewell = { cause: 'dropped', reason: 'This world has left the universe.' }
export const CLOSED: Farewell = { cause: 'dropped', reason: 'The instructor closed the room.' }

/** The members of one room: those in it, and those who are out but have yet to collect their last mail. */
export class Roster {
  readonly members = new Map<IWorld, Member>()
  /** The IWorld that each secret has been in this room. */
  private readonly known = new Map<string, IWorld>()
  /** How many different worlds have joined. */
  joins = 0
  /** Those with something to be written. */
  listed: Member[] = []
  private lastOutgoing: Outgoing | undefined

  static from({ members, known, joins }: SavedRoster): Roster {
    const roster = new Roster()
    for (const [secret, world] of known) roster.known.set(secret, world)
    for (const member of members) roster.add(Member.from(member))
    roster.joins = joins
    return roster
  }

  /** With more than `mostMail` characters of unconfirmed mail, the members are kept as worlds that cannot come back. */
  save(mostMail = Infinity): SavedRoster {
    const members = [...this.members.values()]
    const keepsMail = members.reduce((total, member) => total + member.backlog(), 0) <= mostMail
    return {
      members: members.map((member) => member.save(keepsMail)),
      known: [...this.known],
      joins: this.joins,
    }
  }

  /** The member who joined with this secret, if they are still on the roster. */
  holderOf(secret: string | null): Member | undefined {
    const world = this.worldOf(secret)
    return world && this.members.get(world)
  }

  /** The IWorld that a secret has been in this room, if any. */
  worldOf(secret: string | null): IWorld | undefined {
    return secret === null ? undefined : this.known.get(secret)
  }

  /** When the last of those in the room went away, if there are some and all are away. */
  desertedSince(): number | undefined {
    let since: number | undefined
    for (const { farewell, awaySince } of this.members.values()) {
      if (farewell !== undefined) continue
      if (awaySince === undefined) return undefined
      since = Math.max(since ?? 0, awaySince)
    }
    return since
  }

  /** The IWorld for a newcomer: the one that their secret had before, unless it is in use. */
  iworldFor(name: string, secret: string | null): IWorld {
    const before = this.worldOf(secret)
    return before !== undefined && !this.members.has(before) ? before : makeIWorld(name, this.joins + 1)
  }

  add(member: Member): void {
    this.members.set(member.world, member)
    this.joins = Math.max(this.joins, iworldNumber(member.world))
    if (member.secret !== null && !this.known.has(member.secret)) this.known.set(member.secret, member.world)
  }

  /** Gives the member who got it. */
  deliver({ to, message }: Mail<Message>): Member | undefined {
    const member = this.members.get(to)
    if (member === undefined) return undefined
    if (this.lastOutgoing?.message !== message) this.lastOutgoing = { message }
    member.mail(this.lastOutgoing)
    this.list(member)
    return member
  }

  /** Notes that a member has something to be written. */
  list(member: Member): void {
    if (!member.isListed) this.listed.push(member)
    member.isListed = true
  }

  /** Those who have something to be written. They are off the list until they have more. */
  takeListed(): readonly Member[] {
    const { listed } = this
    this.listed = []
    for (const member of listed) member.isListed = false
    return listed
  }

  /** How much mail each member has not confirmed, in the order in which they joined. */
  behind(): number[] {
    return [...this.members.values()].map((member) => member.behind())
  }

  private confirmAllBut(counts: readonly number[]): void {
    for (const [at, member] of [...this.members.values()].entries())
      member.confirmReplayed(member.confirmed() + member.behind() - (counts[at] ?? Infinity))
  }

  /** Does for an entry of the journal what was done when it was written. */
  restore({ entry, step }: Replayed): void {
    if (entry.type === 'new') this.add(new Member(entry.world as IWorld, entry.token, entry.secret, entry.differences))
    if (entry.type === 'behind') this.confirmAllBut(entry.counts)
    const member = 'world' in entry ? this.members.get(entry.world as IWorld) : undefined
    if (member !== undefined) {
      if ('got' in entry) member.confirmReplayed(entry.got)
      if (entry.type === 'message' || entry.type === 'refused' || entry.type === 'skip') member.take(0)
      if (entry.type === 'disconnect') member.farewell = LEFT
      if (entry.type === 'gone') this.members.delete(member.world)
    }
    if (entry.type === 'close') for (const each of this.members.values()) each.farewell ??= CLOSED
    if (step === undefined) return
    for (const mail of step.outcome.mails) this.deliver(mail)?.markReplayed()
    for (const world of step.outcome.disconnects) {
      const dropped = this.members.get(world)
      if (dropped !== undefined) dropped.farewell = farewellFor(step)
    }
  }
}
