import type { Network, Seat } from '../simulate/network.js'
import type { Memory } from './memory.js'
import { Numbering } from './numbering.js'

/**
 * The states that a search has found. Each is kept as the numbers of its seats and its room. The seats and rooms
 * themselves are kept once each, and only while some state that has them is waiting to be expanded.
 */
export class States {
  private readonly numbering = new Numbering()
  private readonly seats = new Shelf<Seat>()
  private readonly rooms = new Shelf<Network['room']>()
  private readonly key: Int32Array
  /** The state being expanded. Most of its seats will be in the states that follow it, and keep their numbers. */
  private current = 0
  private currentSeats: readonly Seat[] = []

  constructor(
    private readonly memory: Memory,
    private readonly seatCount: number,
  ) {
    this.key = new Int32Array(seatCount + 1)
  }

  get size(): number {
    return this.numbering.size
  }

  /** The number of a network. A new one is numbered `size`, which then grows, and waits to be expanded. */
  numberOf({ room, seats }: Network): number {
    const { key, memory, numbering, seatCount, size } = this
    for (let at = 0; at < seatCount; at++) {
      const seat = seats[at] as Seat
      key[at] = seat === this.currentSeats[at] ? numbering.item(this.current, at) : memory.seatNumber(seat)
    }
    key[seatCount] = memory.roomNumber(room)
    const state = numbering.numberOf(key, key.length)
    if (state < size) return state
    for (let at = 0; at < seatCount; at++) this.seats.put(key[at] as number, seats[at] as Seat)
    this.rooms.put(key[seatCount], room)
    return state
  }

  /** The network of a state that was waiting. */
  expand(state: number): Network {
    const seats: Seat[] = []
    for (let at = 0; at < this.seatCount; at++) seats.push(this.seats.take(this.numbering.item(state, at)))
    this.current = state
    this.currentSeats = seats
    return { room: this.rooms.take(this.numbering.item(state, this.seatCount)), seats }
  }
}

/** Things by number. Each stays until it has been taken as often as it was put. */
class Shelf<T> {
  private readonly things: (T | undefined)[] = []
  private readonly counts: number[] = []

  put(number: number, thing: T): void {
    while (this.counts.length <= number) {
      this.counts.push(0)
      this.things.push(undefined)
    }
    if ((this.counts[number] as number)++ === 0) this.things[number] = thing
  }

  take(number: number): T {
    const thing = this.things[number] as T
    if (--(this.counts[number] as number) === 0) this.things[number] = undefined
    return thing
  }
}
