// Rooms take turns. A room handles messages as they come until it has had its share of time. The rest wait here, while
// the other rooms have theirs, and then one is taken from each sender in turn.
import { type Defer, TURN } from './rounds.js'

interface Waiting {
  readonly handle: () => void
  readonly since: number
}

export interface InboxRoom {
  readonly defer: Defer
  /** Whether the room takes no messages just now. */
  isHeld(): boolean
  /** Hears how many milliseconds a message has waited, and 0 once none is left. */
  waited(milliseconds: number): void
}

export class Inbox {
  /** Whoever is first is next. */
  private readonly bySender = new Map<object, Waiting[]>()
  private spent = 0
  private isPlanned = false

  constructor(private readonly room: InboxRoom) {}

  /** Whether a message may be handled now. */
  isOpen(): boolean {
    return this.spent < TURN && this.bySender.size === 0
  }

  /** Counts a step's milliseconds against this turn. */
  charge(milliseconds: number): void {
    this.spent += milliseconds
  }

  add(sender: object, handle: () => void): void {
    const waiting = this.bySender.get(sender) ?? []
    waiting.push({ handle, since: performance.now() })
    this.bySender.set(sender, waiting)
    this.plan()
  }

  /** Throws away what a sender has waiting. */
  drop(sender: object): void {
    if (this.bySender.delete(sender) && this.bySender.size === 0) this.room.waited(0)
  }

  /** Asks for another turn, if there is anything to do in it. */
  plan(): void {
    if (this.isPlanned || this.bySender.size === 0 || this.room.isHeld()) return
    this.isPlanned = true
    this.room.defer(() => this.takeTurn())
  }

  private takeTurn(): void {
    this.isPlanned = false
    this.spent = 0
    for (const [sender, waiting] of this.bySender) {
      if (this.spent >= TURN || this.room.isHeld()) break
      const { handle, since } = waiting.shift() as Waiting
      this.bySender.delete(sender)
      if (waiting.length > 0) this.bySender.set(sender, waiting)
      handle()
      this.room.waited(this.bySender.size === 0 ? 0 : performance.now() - since)
    }
    this.plan()
  }
}
