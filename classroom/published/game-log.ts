// What has lately happened in one published game. It is kept in memory, for its author.
import type { GameLog } from '../../editor/project/publishing.js'
import { roomDiagram } from '../../testing/diagram/journal.js'
import { diagramSvg } from '../../testing/diagram/svg.js'
import { diagramText } from '../../testing/diagram/text.js'
import { putLast } from '../console/put-last.js'
import { KEPT, type News, type RoomNews } from './lane/calls.js'

const DIAGRAM_WIDTH = 720

export class Log {
  /** In both, the latest is last. */
  private readonly faults = new Map<string, { readonly at: number; readonly count: number }>()
  private readonly rooms = new Map<string, RoomNews>()
  private printed: readonly string[] = []

  add({ faults = [], printed = [], steps = [] }: Partial<News>): void {
    this.printed = [...this.printed, ...printed].slice(-KEPT.lines)
    for (const [text, count] of faults)
      putLast(this.faults, text, { at: Date.now(), count: count + (this.faults.get(text)?.count ?? 0) }, KEPT.faults)
    for (const { code, count, last } of steps) {
      const known = this.rooms.get(code) ?? { count: 0, last: [] }
      const room = { code, count: known.count + count, last: [...known.last, ...last].slice(-KEPT.steps) }
      putLast(this.rooms, code, room, KEPT.rooms)
    }
  }

  /** With the diagram of the room that has this code, or else of the latest. */
  read(code = ''): GameLog {
    const rooms = [...this.rooms.values()].toReversed()
    const room = this.rooms.get(code) ?? rooms[0]
    const diagram = room && roomDiagram(room.last, { firstStep: room.count - room.last.length + 1 })
    return {
      faults: [...this.faults].map(([text, fault]) => ({ text, ...fault })).toReversed(),
      printed: this.printed,
      rooms: rooms.map((each) => each.code),
      diagram: diagram && { svg: diagramSvg(diagram, DIAGRAM_WIDTH), text: diagramText(diagram) },
    }
  }
}
