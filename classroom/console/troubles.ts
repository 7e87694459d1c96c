// Faults and refused messages, by student. A flood of them costs little, and cannot push out anybody else's.
import { describeFault } from '../../core/program/fault.js'
import { iworldName } from '../../core/protocol/iworld.js'
import { printableLines } from '../../core/text/show.js'
import type { Report } from '../../universe/room/reports.js'
import type { Stuck, TroubleView } from './api.js'
import { putLast } from './put-last.js'
import type { RoomLabel } from './room-id.js'
import { searchKey } from './search-key.js'

/** The latest of `count` reports that say the same. `at` is in milliseconds since 1970. */
export interface Trouble {
  readonly type: Report['type']
  readonly student?: string
  readonly game?: string
  readonly code?: string
  readonly room?: RoomLabel
  readonly text: string
  readonly count: number
  readonly at: number
}

/** The troubles of one name in one room, by their gist, the latest last. */
interface Sheet {
  readonly id: string
  readonly name: string
  /** The name, and the room's name and code, as they are searched. */
  readonly keys: readonly string[]
  readonly troubles: Map<string, Trouble>
}

const MOST = { students: 2000, eachStudent: 4, ofNoStudent: 12, shown: 40, characters: 1500 }

/** A change to the list, as one server tells it to another. */
export type TroubleChange = Trouble | { readonly dismissed: string; readonly roomId: string | undefined }

export class Troubles {
  /** Hears of each change that is made on this server. */
  passOn: ((change: TroubleChange) => void) | undefined
  /** Each hears of every change. */
  readonly watchers = new Set<() => void>()
  /** The latest to be new is last. */
  private readonly sheets = new Map<string, Sheet>()

  /** `advice` gives what the instructor can do about a report, if anything. */
  constructor(private readonly advice: (report: Report) => string | undefined = () => undefined) {}

  /** Takes a report that was made `count` times. Its fault, if it has one, must have its line already. */
  add(report: Report, room: RoomLabel | undefined, at: number, count = 1): void {
    const { type, world, game, room: code } = report
    const text = [textOf(report), this.advice(report) ?? []].flat().join('\n')
    this.make({ type, student: world && iworldName(world), game, code, room, text, count, at })
  }

  hear(change: TroubleChange): void {
    if ('dismissed' in change) this.forget(change.dismissed, change.roomId)
    else this.keep(change)
    this.changed()
  }

  /** Takes another server's list, and keeps only what is newer than all of that. */
  merge(theirs: readonly Trouble[]): void {
    const newest = theirs.reduce((latest, { at }) => Math.max(latest, at), 0)
    const newer = this.all().filter(({ at }) => at > newest)
    this.sheets.clear()
    for (const trouble of [...theirs, ...newer]) this.keep(trouble)
    this.changed()
  }

  /** All that there are, in the order that `restore` takes. */
  all(): readonly Trouble[] {
    return [...this.sheets.values()].flatMap(({ troubles }) => [...troubles.values()])
  }

  /** Takes an earlier server's troubles. They go before any that this one has had. */
  restore(earlier: readonly Trouble[]): void {
    const all = [...earlier, ...this.all()]
    this.sheets.clear()
    for (const trouble of all) this.keep(trouble)
  }

  /** Forgets the troubles of the student with this id, or of all with this name, in one room or in any. */
  dismiss(student: string, roomId?: string): void {
    this.make({ dismissed: student, roomId })
  }

  /** The students whose names or rooms hold `search`, with their troubles in one room or in any. */
  list(search: string, roomId?: string): Stuck {
    const wanted = searchKey(search)
    const found = [...this.sheets.values()]
      .filter(({ keys }) => keys.some((key) => key.includes(wanted)))
      .map(({ id, name, troubles }) => ({
        id,
        name,
        troubles: [...troubles.values()].filter((trouble) => isIn(trouble, roomId)),
      }))
      .filter(({ troubles }) => troubles.length > 0)
      .toReversed()
    const students = found
      .slice(0, MOST.shown)
      .map((student) => ({ ...student, troubles: student.troubles.toReversed().map(viewOf) }))
    return { students, more: found.length - students.length }
  }

  private make(change: TroubleChange): void {
    this.hear(change)
    this.passOn?.(change)
  }

  private forget(student: string, roomId: string | undefined): void {
    for (const { id, troubles } of this.sheets.values()) {
      for (const [gist, trouble] of troubles)
        if ((id === student || trouble.student === student) && isIn(trouble, roomId)) troubles.delete(gist)
      if (troubles.size === 0) this.sheets.delete(id)
    }
  }

  private keep(trouble: Trouble): void {
    const { type, student, game, code, text, count } = trouble
    // A student who tries again is a new world, and a room that is restarted has a new id. The name and the code stay.
    const id = student === undefined ? '' : [game, code, student].join('\n')
    const sheet = this.sheets.get(id) ?? newSheet(id, trouble)
    const gist = `${type} ${game} ${text.slice(0, 200).split('\n', 1)[0]}`
    const before = sheet.troubles.get(gist)
    // The same trouble again moves nothing, so that the list holds still while it is being read.
    if (before !== undefined) return void sheet.troubles.set(gist, { ...trouble, count: before.count + count })
    putLast(sheet.troubles, gist, trouble, id === '' ? MOST.ofNoStudent : MOST.eachStudent)
    putLast(this.sheets, id, sheet, MOST.students)
  }

  private changed(): void {
    for (const watch of this.watchers) watch()
  }
}

function newSheet(id: string, { student, code = '', room }: Trouble): Sheet {
  const name = student ?? 'The server'
  const names = student === undefined ? [name] : [name, code, room?.name ?? '']
  return { id, name, keys: names.map(searchKey), troubles: new Map() }
}

const isIn = ({ room }: Trouble, roomId: string | undefined): boolean => roomId === undefined || room?.id === roomId

function textOf({ text, fault }: Report): string {
  const cut = (whole: string): string =>
    whole.length > MOST.characters ? `${whole.slice(0, MOST.characters)}…` : whole
  return fault === undefined ? printableLines(cut(text)) : describeFault({ ...fault, message: cut(fault.message) })
}

function viewOf({ type, game, code, room, text, count, at }: Trouble): TroubleView {
  return { type, where: [game, room?.name ?? code].filter(Boolean).join(' · '), roomId: room?.id, text, count, at }
}
