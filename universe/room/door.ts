import type { DoorState } from '../../core/wire/frames.js'
import type { UniverseMoment } from '../step.js'
import type { Roster } from './roster.js'

/** Whether a room has a place for one more: it is open, or somebody has gone since it closed. */
export class Door {
  state: DoorState = 'open'
  private shown: DoorState = 'open'
  /** The most worlds that the room has had since it was last open. */
  private most = 0

  /** Follows the room to `moment`. */
  follow({ open, stopped, worlds }: UniverseMoment<unknown>): void {
    this.most = open ? 0 : Math.max(this.most, worlds.size)
    this.state = stopped ? 'over' : open || worlds.size < this.most ? 'open' : 'shut'
  }

  /** Tells those who do not know: everyone if it has changed, or else any who have just come. */
  show(roster: Roster): void {
    const mayNotKnow = this.state === this.shown ? roster.listed : roster.members.values()
    this.shown = this.state
    for (const member of mayNotKnow) if (member.showDoor(this.state)) roster.list(member)
  }
}
