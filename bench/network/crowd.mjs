// The players of a trial. Every move must come back to everyone in its room, once and in its sender's order.

/** With the rest of a move, this makes about 40 bytes of JSON. */
const CARD = '10 of hearts'

export class Crowd {
  /** A room is `{ players, awaited, turn }`, where `awaited` counts the deliveries that are on their way. */
  rooms = []
  delivered = 0
  awaited = 0
  /** Milliseconds from send to arrival: of every delivery, and of those that came back to their sender. */
  latencies = []
  roundTrips = []
  /** Called with a room when all that was sent in it has arrived. */
  onRoomSettled = () => {}
  #onSettled = () => {}

  /** `join(room, seat, receive)` connects one player. */
  constructor(join) {
    this.join = join
  }

  /** Opens a room, and gives it once `size` players are in. They come all at once, or else seat by seat. */
  async addRoom(size, { atOnce = false } = {}) {
    const room = { players: [], awaited: 0, turn: 0 }
    const name = `room-${this.rooms.push(room)}`
    const sit = async (seat) => {
      const player = { seat, sentAt: [], next: new Int32Array(size) }
      room.players[seat] = player
      player.client = await this.join(name, seat, (message) => this.#receive(room, player, message))
    }
    const seats = Array.from({ length: size }, (_, seat) => seat)
    if (atOnce) await Promise.all(seats.map(sit))
    else for (const seat of seats) await sit(seat)
    return room
  }

  /** The next player in the room moves. Latency counts from `at`, so a move that is sent late is not excused. */
  move(room, at = performance.now()) {
    const { seat, sentAt, client } = room.players[room.turn++ % room.players.length]
    room.awaited += room.players.length
    this.awaited += room.players.length
    client.send({ from: seat, n: sentAt.push(at) - 1, card: CARD })
  }

  /** Asks an arena for some ticks. Each must reach everyone, as a move by the first seat would. */
  order(room, order) {
    const [{ sentAt, client }] = room.players
    sentAt.push(...Array(order.ticks).fill(performance.now()))
    room.awaited += order.ticks * room.players.length
    this.awaited += order.ticks * room.players.length
    client.send(order)
  }

  /** Waits until everything has arrived, but no longer than `seconds`, and says whether it has. */
  settles(seconds) {
    return new Promise((answer) => {
      if (this.awaited === 0) return answer(true)
      const timer = setTimeout(answer, seconds * 1000, false)
      this.#onSettled = () => {
        clearTimeout(timer)
        answer(true)
      }
    })
  }

  async mustSettle() {
    if (!(await this.settles(30))) throw new Error(`${this.awaited} deliveries never arrived.`)
  }

  /** Forgets the counts and the latencies so far. */
  reset() {
    Object.assign(this, { delivered: 0, latencies: [], roundTrips: [] })
  }

  #receive(room, player, { t, from = 0, n = t }) {
    const sentAt = room.players[from].sentAt[n]
    if (n !== player.next[from]++ || sentAt === undefined) {
      throw new Error(`Seat ${player.seat} expected move ${player.next[from] - 1} of seat ${from}, but got ${n}.`)
    }
    const latency = performance.now() - sentAt
    this.latencies.push(latency)
    if (from === player.seat) this.roundTrips.push(latency)
    this.delivered++
    this.awaited--
    if (--room.awaited === 0) this.onRoomSettled(room)
    if (this.awaited === 0) this.#onSettled()
  }
}
