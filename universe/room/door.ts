import type { UniverseMoment } from '../step.js'
import type { Roster } from './roster.js'

/** Whether a room has a place for one more: it is open, or somebody has gone since it closed. */
export class Door {
  isOpen = true
  /** The most worlds that the room has had since it was last open. */
  private most = 0
  private wasShownOpen = true

  /** Follows the room to `moment`. */
  follow({ open, stopped, worlds }: UniverseMoment<unknown>): void {
    this.most = open ? 0 : Math.max(this.most, worlds.size)
    this.isOpen = open || (!stopped && worlds.size < this.most)
  }

  /** Tells those who do not know: everyone if it has changed, or else any who have just come. */
  show(roster: Roster): void {
    const mayNotKnow = this.isOpen === this.wasShownOpen ? roster.listed : roster.members.values()
    this.wasShownOpen = this.isOpen
    for (const member of mayNotKnow) if (member.showDoor(this.isOpen)) roster.list(member)
  }
}
