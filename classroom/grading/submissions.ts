// One student's work, and where each exercise is in it: wrapped in more folders, zipped, or in another case.
import { posix } from 'node:path'
import { keyOf } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { type Entry, entryAt, realFiles } from './entries.js'
import { below, type File, layered, within } from './files.js'
import { givenFiles } from './lessons.js'
import type { Task } from './tasks.js'
import { listArchive } from './zip.js'
import { isArchive, MOST_ZIP_MEGABYTES, unpackedName } from '../../compile/zip.js'

/** Whose work it is. All but the name come from a course site, and no site tells them all. */
export interface Student {
  readonly name: string
  readonly id?: string
  readonly site?: 'Canvas' | 'Moodle' | 'Blackboard'
  /** Only a class server tells these: what else its list knows the student by. */
  readonly otherIds?: readonly string[]
  /** Canvas's number for one of the student's files, which feedback needs to get back to them. */
  readonly fileNumber?: number
  /** Whether a file's name could as well be another student's. */
  readonly isInDoubt?: boolean
  readonly isLate?: boolean
  /** When the attempt was made, by the site's clock: '2031-05-04 09:30:00'. */
  readonly submitted?: string
}

export interface Submission extends Student {
  readonly files: readonly File[]
  /** What could not be read, and what was passed over. */
  readonly notes: readonly string[]
}

/** The folder or zip file at `path`, as one student's work. */
export const submissionAt = (path: string): Submission => submissionOf(entryAt(path))

export const nameOf = ({ kind, name }: Entry): string => (kind === 'archive' ? unpackedName(name) : name)

/** An entry as one student's work. An archive's files are in a folder of its name. */
export function submissionOf(entry: Entry): Submission {
  const { files, notes } = contentsOf(entry)
  return { name: nameOf(entry), files: entry.kind === 'archive' ? below(nameOf(entry), files) : files, notes }
}

/** The files of an entry, in which each zip file counts as a folder. */
export function contentsOf(entry: Entry): Pick<Submission, 'files' | 'notes'> {
  const notes: string[] = []
  const orNote = (what: string, list: () => readonly File[]): readonly File[] => {
    try {
      return list()
    } catch (error) {
      notes.push(`${what} cannot be read: ${messageOf(error)}.`)
      return []
    }
  }
  // A small zip file can hold any number of large ones, or hold itself.
  let room = MOST_ZIP_MEGABYTES * 2 ** 20
  function unpacked(file: File, depth: number): readonly File[] {
    if (!isArchive(file.path)) return [file]
    return orNote(file.path, () => {
      if (depth > 1 || (file.onDisk === undefined && (room -= file.size()) < 0))
        throw new PlainError('there is too much inside other zip files')
      const files = below(unpackedName(file.path), realFiles(listArchive(file)))
      return files.flatMap((inner) => unpacked(inner, depth + 1))
    })
  }
  return { files: orNote(entry.name, entry.files).flatMap((file) => unpacked(file, 0)), notes }
}

/** What people call work that they have put aside. */
export const BACKUP_WORDS = /(?<!\p{L})(back-?ups?|bak|copy|old|drafts?)(?!\p{L})/giu

/** Whether a path leads into the marking or the answers of a lesson that was handed in whole. */
export function isMarking(path: string, files: readonly File[]): boolean {
  const [, lesson] = /^(.*\/|)solutions\//i.exec(path) ?? []
  // Students give that name to a folder of their own work, too.
  const isAnswer = lesson !== undefined && files.some((file) => file.path.startsWith(`${lesson}checks/`))
  return isAnswer || /(^|\/)(checks|hidden)\//i.test(path)
}

/** The folders that have a task's file, the likeliest first: sent last, then named for the lesson, then least deep. */
export function foldersWith(task: Task, { files }: Pick<Submission, 'files'>): readonly string[] {
  const depth = task.file.split('/').length
  const copies = files
    .filter(({ path }) => `/${keyOf(path)}`.endsWith(`/${keyOf(task.file)}`))
    .map(({ path, turn = 0 }) => ({ turn, folder: path.split('/').slice(0, -depth).join('/') }))
    .filter(({ folder }) => !(/(^|\/)(checks|hidden|solutions)$/i.test(folder) && isMarking(`${folder}/`, files)))
  const rank = (folder: string): number =>
    (folder === '' || keyOf(posix.basename(folder)) === keyOf(task.lesson.name) ? 0 : 100) +
    (folder.search(BACKUP_WORDS) >= 0 || /(^|\/)solutions$/i.test(folder) ? 50 : 0) +
    folder.split('/').length
  const ranked = copies.toSorted(
    (a, b) => b.turn - a.turn || rank(a.folder) - rank(b.folder) || a.folder.length - b.folder.length,
  )
  return [...new Set(ranked.map(({ folder }) => folder))]
}

/** Those of the tasks that have a file there. */
export const tasksIn = (work: Pick<Submission, 'files'>, tasks: readonly Task[]): readonly Task[] =>
  tasks.filter((task) => foldersWith(task, work).length > 0)

/** The files that a task is marked from. Given files that were not handed in come from the course. */
export function workFor(task: Task, submission: Submission): readonly File[] {
  const [folder] = foldersWith(task, submission)
  return folder === undefined ? [] : layered(within(folder, submission.files), givenFiles(task.lesson))
}
