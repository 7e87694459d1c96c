// What students have handed in, and when each lesson is due. See docs/formats.md.
import { randomBytes } from 'node:crypto'
import type { Receipt } from '../../editor/project/lesson-work.js'
import { filesFrom, sentFrom } from '../../editor/project/sent-files.js'
import type { Files, SentFiles } from '../../editor/settings.js'
import { CachedTable } from '../store/cached-table.js'
import type { Records } from '../store/records.js'
import { Table } from '../store/table.js'
import { checkRoomIn, type WorkLimits } from '../students/limits.js'

type Stored = Omit<Receipt, 'isLate'>

/** So many of a student's hand-ins for one lesson are kept, and their last one on time besides. */
const MOST_KEPT = 10

export class HandIns {
  /** By student. The oldest is first. */
  private readonly receipts: CachedTable<{ readonly receipts: readonly Stored[] }>
  private readonly contents: Table<{ readonly files: SentFiles }>
  private readonly dates: CachedTable<{ readonly due: Readonly<Record<string, number>> }>

  constructor(
    private readonly records: Records,
    private readonly limits: WorkLimits,
  ) {
    this.receipts = new CachedTable(records, 'hand-ins', 1)
    this.contents = new Table(records, 'hand-in-files', 1)
    this.dates = new CachedTable(records, 'due-dates', 1)
  }

  async load(onTrouble: (error: unknown) => void): Promise<void> {
    await Promise.all([this.receipts.load(onTrouble), this.dates.load(onTrouble)])
  }

  dueOf(lesson: string): number | undefined {
    return this.dates.get('lessons')?.due[lesson]
  }

  async setDue(lesson: string, time: number | undefined): Promise<void> {
    await this.dates.change('lessons', (known) => {
      const others = Object.entries(known?.due ?? {}).filter(([name]) => name !== lesson)
      return { due: Object.fromEntries(time === undefined ? others : [...others, [lesson, time]]) }
    })
  }

  students(): readonly string[] {
    return [...this.receipts.all().keys()]
  }

  /** The newest is first. Lateness goes by the due date as it is now, so an extension counts for what is in already. */
  of(student: string, lesson?: string): readonly Receipt[] {
    return (this.receipts.get(student)?.receipts ?? [])
      .filter((receipt) => receipt.lesson === (lesson ?? receipt.lesson))
      .map((receipt) => ({ ...receipt, isLate: this.isLate(receipt) }))
      .toReversed()
  }

  /** The files are stored first, so no receipt is ever for nothing. */
  async take(student: string, lesson: string, files: Files): Promise<Receipt> {
    const receipt = { id: randomBytes(6).toString('hex'), lesson, at: Date.now(), files: files.size }
    const sent = sentFrom(files)
    await checkRoomIn(this.records, this.limits, JSON.stringify(sent).length)
    await this.contents.change(receipt.id, () => ({ files: sent }))
    let dropped: readonly Stored[] = []
    await this.receipts.change(student, (known) => {
      const all = [...(known?.receipts ?? []), receipt]
      const own = all.filter((each) => each.lesson === lesson)
      dropped = own.slice(0, -MOST_KEPT).filter((each) => each !== own.findLast((other) => !this.isLate(other)))
      return { receipts: all.filter((each) => !dropped.includes(each)) }
    })
    for (const { id } of dropped) await this.contents.remove(id)
    return { ...receipt, isLate: this.isLate(receipt) }
  }

  async filesOf({ id }: Receipt): Promise<Files> {
    const stored = await this.contents.get(id)
    if (stored === undefined) throw new Error(`The files of the hand-in ${id} are missing.`)
    return filesFrom(stored.files)
  }

  async move(from: string, to: string): Promise<void> {
    const moved = this.receipts.get(from)?.receipts
    if (moved === undefined) return
    await this.receipts.change(to, (known) => {
      const others = known?.receipts.filter(({ id }) => !moved.some((each) => each.id === id)) ?? []
      return { receipts: [...others, ...moved].toSorted((one, other) => one.at - other.at) }
    })
    await this.receipts.change(from, () => undefined)
  }

  async erase(student: string): Promise<void> {
    for (const { id } of this.of(student)) await this.contents.remove(id)
    await this.receipts.change(student, () => undefined)
  }

  private isLate({ lesson, at }: Stored): boolean {
    return at > (this.dueOf(lesson) ?? Infinity)
  }
}
