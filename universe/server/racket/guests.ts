import type { Socket } from 'node:net'
import type { Wire } from '../../../core/racket/wire.js'
import { acceptChannel } from '../../room/accept.js'
import type { Host } from '../../room/host.js'
import { type Accept, Guest, type GuestHost } from './guest.js'

const CLOSING_SECONDS = 0.3

/** The Racket worlds of a host in this process. */
export const guestsOf = (host: Host): Guests => new Guests(host, (...arrival) => acceptChannel(host, ...arrival))

/** The Racket worlds that have come to one port. */
export class Guests {
  private readonly wires = new Set<Wire>()

  constructor(
    private readonly host: GuestHost,
    private readonly accept: Accept,
  ) {}

  /** Takes a connection from which nothing has been read. */
  add(socket: Socket): void {
    socket.allowHalfOpen = true
    const { wire } = new Guest(this.host, this.accept, socket)
    socket.resume()
    this.wires.add(wire)
    void wire.closed.then(() => this.wires.delete(wire))
  }

  /** Gives the last mail a moment to go out, and then cuts whatever is still open. */
  async close(): Promise<void> {
    for (const wire of this.wires) wire.hangUp(CLOSING_SECONDS)
    const cutOff = setTimeout(() => this.wires.forEach((wire) => wire.cut()), CLOSING_SECONDS * 1000)
    await Promise.all([...this.wires].map(({ closed }) => closed))
    clearTimeout(cutOff)
  }
}
