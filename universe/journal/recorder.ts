import type { Transition } from '../room-rules.js'
import type { Fingerprinter } from './fingerprint.js'
import { type Entry, stopOf } from './format.js'
import type { JournalWriter } from './write.js'

/** What a journal records of the world that a step concerns. */
interface Sender {
  readonly token: string | null
  readonly secret: string | null
  readonly takesDifferences: boolean
  /** How much mail it has confirmed. */
  confirmed(): number
}

/** In milliseconds. */
const CONFIRMATIONS_EVERY = 1000

/** Turns one room's steps into the entries of its journal. */
export class Recorder {
  /** Ticks since the last entry that a replay must repeat, although they changed nothing that anyone can see. */
  private idleTicks = 0
  /** The fingerprint that a step would have if it kept the present state and did nothing else. */
  private restingCheck: number | undefined
  private confirmedAt = -Infinity

  constructor(
    readonly writer: JournalWriter,
    private readonly fingerprint: Fingerprinter,
    private readonly started: number,
    /** How many steps the journal holds. */
    public steps = 0,
  ) {}

  /** Milliseconds since the room began. */
  now(): number {
    return Date.now() - this.started
  }

  /** Records a step. `member` is the world that it concerns. */
  step(step: Transition<unknown>, member: Sender | undefined): void {
    const { event, before, outcome, fault } = step
    const stopped = fault?.stopped === true ? stopOf(fault) : undefined
    const isQuiet = outcome.mails.length === 0 && outcome.disconnects.length === 0 && stopped === undefined
    if (event.type === 'tick' && isQuiet) {
      const { state, seed, ticksLeft, stopped: isOver } = outcome.moment
      if (state === before.state && seed === before.seed && ticksLeft === before.ticksLeft && !isOver) return
      this.restingCheck ??= this.fingerprint({ ...outcome, moment: before })
    }

    const check = this.fingerprint(outcome)
    if (event.type === 'tick' && isQuiet && check === this.restingCheck) {
      this.idleTicks++
      return
    }
    this.restingCheck = isQuiet ? check : undefined

    this.steps++
    const at = this.now()
    if (event.type === 'tick') return this.add({ type: 'tick', at, check, stopped })
    const { world } = event
    if (event.type === 'message') {
      const got = member?.confirmed() ?? 0
      if (fault?.blame === 'sender') this.add({ type: 'refused', at, world, got, check })
      else this.add({ type: 'message', at, world, got, message: event.message, check, stopped })
    } else if (event.type === 'disconnect') this.add({ type: 'disconnect', at, world, check, stopped })
    else {
      const { token = null, secret = null, takesDifferences } = member ?? {}
      this.add({ type: 'new', at, world, token, secret, differences: takesDifferences || undefined, check, stopped })
    }
  }

  /** A world has confirmed some mail. A replay needs to know that only so as not to keep it all, so now and then is enough. */
  confirmed(behind: () => number[]): void {
    if (performance.now() - this.confirmedAt < CONFIRMATIONS_EVERY) return
    this.confirmedAt = performance.now()
    this.add({ type: 'behind', counts: behind() })
  }

  add(entry: Entry): void {
    this.catchUp()
    this.writer.add(entry)
  }

  /** Writes down the idle ticks, which otherwise wait for the next entry. */
  catchUp(): void {
    if (this.idleTicks > 0) this.writer.add({ type: 'idle', count: this.idleTicks })
    this.idleTicks = 0
  }

  /** Whether a replay of the entries so far would end at the room's present moment. */
  isUpToDate(): boolean {
    return this.idleTicks === 0
  }
}
