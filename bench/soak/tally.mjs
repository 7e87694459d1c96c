/** What one bot has heard. Each sender counts its messages from 0, and the room numbers all that it passes on. */
export class Tally {
  heard = 0
  repeated = 0
  /** Messages that did not follow the one before in the room's own numbering. */
  outOfOrder = 0
  #serial
  /** For each sender: the count after the highest heard, and the counts below it that have not come. */
  #senders = new Map()

  hear({ serial, from, count }) {
    if (this.#serial !== undefined && serial !== this.#serial + 1) this.outOfOrder++
    this.#serial = serial
    if (from === null) return
    const sender = this.#senders.get(from) ?? { next: 0, missing: new Set() }
    this.#senders.set(from, sender)
    if (count < sender.next && !sender.missing.has(count)) {
      this.repeated++
      return
    }
    if (sender.missing.delete(count)) this.outOfOrder++
    for (; sender.next <= count; sender.next++) if (sender.next < count) sender.missing.add(sender.next)
    this.heard++
  }
}
