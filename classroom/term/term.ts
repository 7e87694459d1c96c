// All that a server keeps of a class.
import { messageOf } from '../../core/text/show.js'
import type { LessonListing } from '../../editor/settings.js'
import type { Gallery } from '../published/gallery.js'
import { CachedTable } from '../store/cached-table.js'
import type { Records } from '../store/records.js'
import type { WorkLimits } from '../students/limits.js'
import { type Work, workIn } from '../students/work.js'
import { ClassList } from './class-list.js'
import { HandIns } from './hand-ins.js'
import type { Progress } from './progress.js'

export interface TermOptions {
  readonly records: Records
  readonly limits: WorkLimits
  readonly lessons: readonly LessonListing[]
  /** Undefined on a server that publishes nothing. */
  readonly gallery: Gallery | undefined
  readonly onTrouble: (text: string) => void
  /** In place of this server's own, where there are several. */
  readonly shared?: Pick<Work, 'projects' | 'attendance'>
}

export interface Term extends Work, Pick<TermOptions, 'lessons' | 'gallery'> {
  readonly list: ClassList
  /** By student. */
  readonly progress: CachedTable<Progress>
  readonly handIns: HandIns
  /** Work is claimed and deleted one student at a time. */
  alone<T>(task: () => Promise<T>): Promise<T>
  readonly unreadable: (error: unknown) => void
}

export async function openTerm({ records, limits, lessons, gallery, onTrouble, shared }: TermOptions): Promise<Term> {
  const work = { ...workIn(records, limits), ...shared }
  const unreadable = (error: unknown): void => onTrouble(`Something about a student is left out: ${messageOf(error)}.`)
  const parts = {
    list: new ClassList(records, work.students),
    progress: new CachedTable<Progress>(records, 'progress', 1),
    handIns: new HandIns(records, limits),
  }
  await Promise.all([...Object.values(parts).map((part) => part.load(unreadable)), gallery?.load()])
  return { ...work, ...parts, lessons, gallery, unreadable, alone: (task) => records.alone('students', task) }
}
