import type { Network, Client } from '../simulate/network.js'
import type { Memory } from './memory.js'
import { Numbering } from './numbering.js'

/**
 * The states that a search has found. Each is kept as the numbers of its clients and its room. The clients and rooms
 * themselves are kept once each, and only while some state that has them is waiting to be expanded.
 */
export class States {
  private readonly numbering = new Numbering()
  private readonly clients = new Pool<Client>()
  private readonly rooms = new Pool<Network['room']>()
  private readonly key: Int32Array
  /** The state being expanded. Most of its clients will be in the states that follow it, and keep their numbers. */
  private current = 0
  private currentClients: readonly Client[] = []

  constructor(
    private readonly memory: Memory,
    private readonly clientCount: number,
  ) {
    this.key = new Int32Array(clientCount + 1)
  }

  get size(): number {
    return this.numbering.size
  }

  /** The number of a network. A new one is numbered `size`, which then grows, and waits to be expanded. */
  numberOf({ room, clients }: Network): number {
    const { key, memory, numbering, clientCount, size } = this
    for (let at = 0; at < clientCount; at++) {
      const client = clients[at] as Client
      key[at] = client === this.currentClients[at] ? numbering.item(this.current, at) : memory.clientNumber(client)
    }
    key[clientCount] = memory.roomNumber(room)
    const state = numbering.numberOf(key, key.length)
    if (state < size) return state
    for (let at = 0; at < clientCount; at++) this.clients.put(key[at] as number, clients[at] as Client)
    this.rooms.put(key[clientCount], room)
    return state
  }

  /** The network of a state that was waiting. */
  expand(state: number): Network {
    const clients: Client[] = []
    for (let at = 0; at < this.clientCount; at++) clients.push(this.clients.take(this.numbering.item(state, at)))
    this.current = state
    this.currentClients = clients
    return { room: this.rooms.take(this.numbering.item(state, this.clientCount)), clients }
  }
}

/** Things by number. Each stays until it has been taken as often as it was put. */
class Pool<T> {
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
