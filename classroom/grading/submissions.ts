// Finds the students' work in a folder, however it arrived: wrapped in more folders, zipped, renamed, or in another case.
import { existsSync, readdirSync } from 'node:fs'
import { basename, join, posix, resolve } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, printable } from '../../core/text/show.js'
import { givenFiles } from './lessons.js'
import {
  below,
  type File,
  fileOnDisk,
  filesIn,
  filesInZip,
  inOrder,
  isFolder,
  isLitter,
  keyOf,
  layered,
  within,
} from './files.js'
import type { Task } from './tasks.js'

export interface Submission {
  readonly name: string
  readonly files: readonly File[]
  /** What could not be read. */
  readonly notes: readonly string[]
}

const ZIP = /\.zip$/i

/** The folder or zip file at `path`, as one student's work. Zip files in it count as folders. */
export function submissionAt(path: string): Submission {
  const name = basename(resolve(path)).normalize('NFC')
  const notes: string[] = []
  const orNote = (what: string, list: () => readonly File[]): readonly File[] => {
    try {
      return list()
    } catch (error) {
      notes.push(`${what} cannot be read: ${messageOf(error)}.`)
      return []
    }
  }
  const outer = orNote(name, () => (isFolder(path) ? filesIn(path) : [fileOnDisk(name, path)]))
  const files = outer.flatMap((file) =>
    ZIP.test(file.path) ? orNote(file.path, () => below(file.path.replace(ZIP, ''), filesInZip(file))) : [file],
  )
  return { name: isFolder(path) ? name : name.replace(ZIP, ''), files, notes }
}

/** The submissions at `path`: itself if it is one student's work, or else each folder and zip file in it. */
export function submissionsAt(path: string, tasks: readonly Task[]): readonly Submission[] {
  if (!existsSync(path)) throw new PlainError(`There is no file or folder named ${printable(path)}.`)
  if (!isFolder(path)) return [submissionAt(path)]
  const names = readdirSync(path).filter((name) => !isLitter(name))
  const isCoursework = (name: string): boolean =>
    tasks.some(({ lesson, file }) => [lesson.name, file.split('/')[0] ?? ''].map(keyOf).includes(keyOf(name)))
  const inner = names.filter((name) => isFolder(join(path, name)) || ZIP.test(name)).toSorted(inOrder)
  const own = names.filter(isCoursework)
  const hasWork = (name: string): boolean => {
    const submission = submissionAt(join(path, name))
    return tasks.some((task) => foldersWith(task, submission).length > 0)
  }
  // A stray file does not make a class into one student, and a backup does not make a student into a class.
  const isOne = own.length > 0 && inner.filter((name) => !isCoursework(name) && hasWork(name)).length <= own.length
  if (isOne || inner.length === 0) return [submissionAt(path)]
  // A lone folder is a wrapping, around one student's work or around the whole class's.
  if (inner.length === 1) return submissionsAt(join(path, inner[0] as string), tasks).map(namedAfter(path))
  return inner.map((name) => submissionAt(join(path, name)))
}

/** One student's work keeps the name of its wrapping as well: either could be the student's own. */
const namedAfter =
  (wrapping: string) =>
  (submission: Submission, _at: number, all: readonly Submission[]): Submission =>
    all.length > 1 ? submission : { ...submission, name: `${basename(resolve(wrapping))}/${submission.name}` }

/** The folders of a submission that have a task's file, the likeliest first: named for the lesson, then least deep. */
export function foldersWith(task: Task, { files }: Submission): readonly string[] {
  const depth = task.file.split('/').length
  const folders = files
    .map(({ path }) => path.split('/'))
    .filter((parts) => keyOf(parts.slice(-depth).join('/')) === keyOf(task.file))
    .map((parts) => parts.slice(0, -depth).join('/'))
    .filter((folder) => !/(^|\/)(checks|hidden|solutions)$/i.test(folder))
  const rank = (folder: string): number =>
    (folder === '' || keyOf(posix.basename(folder)) === keyOf(task.lesson.name) ? 0 : 100) + folder.split('/').length
  return [...new Set(folders)].toSorted((a, b) => rank(a) - rank(b) || a.length - b.length)
}

/** The files that a task is marked from. Given files that were not handed in come from the course. */
export function workFor(task: Task, submission: Submission): readonly File[] {
  const [folder] = foldersWith(task, submission)
  return folder === undefined ? [] : layered(within(folder, submission.files), givenFiles(task.lesson))
}
