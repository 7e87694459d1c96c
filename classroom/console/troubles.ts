// Faults and refused messages, by student. A flood of them costs little, and cannot push out anybody else's.
import { describeFault } from '../../core/program/fault.js'
import { iworldName } from '../../core/protocol/iworld.js'
import { nameKey } from '../../core/text/names.js'
import { printableLines } from '../../core/text/show.js'
import type { Report } from '../../universe/room/reports.js'
import type { Stuck, TroubleView } from './api.js'
import { putLast } from './put-last.js'

/** The latest of `count` reports that say the same. `text` is made when it is first looked at. */
interface Trouble {
  readonly report: Report
  readonly roomId: string | undefined
  readonly count: number
  readonly at: number
  text?: string
}

/** One student's troubles by their gist, the latest last. */
interface Sheet {
  readonly id: string
  readonly name: string
  readonly troubles: Map<string, Trouble>
}

const MOST = { students: 2000, eachStudent: 4, ofNoStudent: 12, shown: 40, characters: 1500 }

export class Troubles {
  /** By name, since a student who tries again is a new world, often in a new room. The latest to be new is last. */
  private readonly sheets = new Map<string, Sheet>()

  /** `advice` gives what the instructor can do about a report, if anything. */
  constructor(private readonly advice: (report: Report) => string | undefined = () => undefined) {}

  /** Takes a report that was made `count` times. Its fault, if it has one, must have its line already. */
  add(report: Report, roomId: string | undefined, at: number, count = 1): void {
    const { world, type, game, text } = report
    const id = world === undefined ? '' : iworldName(world)
    const sheet = this.sheets.get(id) ?? { id, name: id || 'The server', troubles: new Map<string, Trouble>() }
    const gist = `${type} ${game} ${text.slice(0, 200).split('\n', 1)[0]}`
    const before = sheet.troubles.get(gist)
    const trouble = { report, roomId, at, count: (before?.count ?? 0) + count }
    // The same trouble again moves nothing, so that the list holds still while it is being read.
    if (before !== undefined) return void sheet.troubles.set(gist, trouble)
    putLast(sheet.troubles, gist, trouble, id === '' ? MOST.ofNoStudent : MOST.eachStudent)
    putLast(this.sheets, id, sheet, MOST.students)
  }

  /** Forgets one student's troubles, until they happen again. */
  dismiss(id: string): void {
    this.sheets.delete(id)
  }

  /** The students whose names hold `search`, with their troubles in one room or in any. */
  list(search: string, roomId?: string): Stuck {
    const wanted = nameKey(search)
    const found = [...this.sheets.values()]
      .filter(({ name }) => wanted === '' || nameKey(name).includes(wanted))
      .map(({ id, name, troubles }) => ({
        id,
        name,
        troubles: [...troubles.values()].filter((trouble) => roomId === undefined || trouble.roomId === roomId),
      }))
      .filter(({ troubles }) => troubles.length > 0)
      .toReversed()
    const students = found.slice(0, MOST.shown).map((student) => ({
      ...student,
      troubles: student.troubles.toReversed().map((trouble) => viewOf(trouble, this.advice(trouble.report))),
    }))
    return { students, more: found.length - students.length }
  }
}

function viewOf(trouble: Trouble, advice: string | undefined): TroubleView {
  const { report, roomId, count, at } = trouble
  const { type, game, room, fault } = report
  const cut = (text: string): string => (text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text)
  trouble.text ??=
    fault === undefined ? printableLines(cut(report.text)) : describeFault({ ...fault, message: cut(fault.message) })
  const text = advice === undefined ? trouble.text : `${trouble.text}\n${advice}`
  return { type, where: [game, room].filter(Boolean).join(' '), roomId, text, count, at }
}
