// Finds the students in what `grade` is given. Whatever is not put down to one of them is named.
import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { inOrder, keyOf } from '../../../core/text/paths.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { counted, printable } from '../../../core/text/show.js'
import { entriesIn, type Entry, entryAt, holdsFiles, MOST_CLASS_MEGABYTES, whyUnopened } from '../entries.js'
import { below } from '../files.js'
import { isLitter } from '../../../compile/zip.js'
import { nameOf, type Submission, submissionOf } from '../submissions.js'
import type { Coursework } from './coursework.js'
import { downloadAmong, keptApart, withDownloadsOpened } from './downloads.js'
import { holdsStudents, isOneStudent, isSign, oneStudent, unsignedWork } from './one-student.js'
import { isSure, uploadsAmong } from './site-names.js'
import { isReceipt, studentsOf } from './students.js'
import { passedOver } from './unmarked.js'
import { type Listed, MANIFEST, manifestAmong } from './manifest.js'

export interface HandIns {
  readonly submissions: readonly Submission[]
  /** Notes on the entries that are in no submission. */
  readonly notes: readonly string[]
  /** Why nothing at all could be opened, unless a site's name shows it to be one student's. */
  readonly unopened?: string
}

/** The submissions at `path`: one student's work, or a class's, in a folder or a zip file. */
export function handInsAt(path: string, course: Coursework): HandIns {
  if (!existsSync(path)) throw new PlainError(`There is no file or folder named ${printable(path)}.`)
  const entry = entryAt(path, MOST_CLASS_MEGABYTES)
  // One student's file, taken out of a download.
  const uploads = uploadsAmong([entry], course.exercises)
  const alone = uploads.filter((upload) => isSure(upload, course.exercises))
  const { submissions, notes } =
    alone.length > 0 ? { submissions: studentsOf(alone, course), notes: [] } : handInsIn(entry, course)
  const sorted = submissions.toSorted((a, b) => inOrder(a.name, b.name) || inOrder(a.id ?? '', b.id ?? ''))
  const unopened = uploads.length === 0 ? whyUnopened(entry) : undefined
  return { submissions: sorted.map(withNamesakes), notes, unopened }
}

const MOST_WRAPPINGS = 12

/** `depth` counts the folders of students that are around this one. */
function handInsIn(folder: Entry, course: Coursework, depth = 0, wrappings = 0): HandIns {
  // Further in, a link may be a student's, and lead to the solutions.
  const followed = entriesIn(folder).map((entry) => (depth === 0 ? (entry.target ?? entry) : entry))
  const listed = depth === 0 ? manifestAmong(followed) : undefined
  if (listed !== undefined) return fromClassServer(followed, listed)
  const entries = followed.flatMap((entry) => withDownloadsOpened(entry, course))
  const uploads = downloadAmong(entries, course)
  const uploaded = new Set(uploads.map(({ entry }) => entry))
  const rest = entries.filter((entry) => !uploaded.has(entry))
  const inner = rest.filter((entry) => holdsFiles(entry) && !isLitter(entry.name))
  const loose = rest.filter((entry) => !inner.includes(entry))

  if (uploads.length === 0) {
    const [lone] = inner
    if (lone !== undefined && inner.length === 1 && !rest.some(isSign(course)) && wrappings < MOST_WRAPPINGS) {
      // A lone folder is a wrapping, around one student's work or around the whole class's.
      const { submissions, notes } = handInsIn(lone, course, depth, wrappings + 1)
      return { submissions: submissions.map(wrappedIn(folder, lone)), notes: [...strays(loose), ...notes] }
    }
    if (isOneStudent(rest, inner, course)) return oneStudent(folder, rest, course)
  }

  const receipts = uploads.filter(isReceipt).length
  const unsigned = unsignedWork(folder, rest, inner.length + uploads.length, course)
  const others = (some: readonly Entry[]): readonly Entry[] => some.filter((entry) => !unsigned.entries.includes(entry))
  const parts = others(inner).map((entry) => partOfClass(entry, course, depth))
  return {
    submissions: [
      ...studentsOf(uploads, course),
      ...parts.flatMap(({ submissions }) => submissions),
      ...unsigned.submissions,
    ],
    notes: [
      ...keptApart(others(inner), course),
      ...parts.flatMap(({ notes }) => notes),
      ...strays(others(loose)),
      ...(receipts === 0 ? [] : [`${counted(receipts, 'receipt')} (.txt) from Blackboard gave only names and times.`]),
    ],
  }
}

/** A folder that the instructor has added to the server's is one more student's. */
function fromClassServer(entries: readonly Entry[], { students: listed, late }: Listed): HandIns {
  const folders = entries.filter((entry) => holdsFiles(entry) && !isLitter(entry.name))
  const names = folders.map(({ name }) => name.normalize('NFC'))
  return {
    submissions: folders.map((entry, at) => ({ ...submissionOf(entry), ...listed.get(names[at] ?? '') })),
    notes: [
      ...(late.length === 0
        ? []
        : [`This has only work that was on time. Late work was left out: ${late.join('; ')}.`]),
      ...[...listed.keys()]
        .filter((name) => !names.includes(name))
        .map((name) => `${MANIFEST} names the folder ${name}, which is not here.`),
      ...strays(entries.filter((entry) => !folders.includes(entry) && entry.name !== MANIFEST)),
    ],
  }
}

/** A folder or archive in a class's: one student's work, or that of several, such as a section or those who were late. */
function partOfClass(entry: Entry, course: Coursework, depth: number): HandIns {
  const found = holdsStudents(entry, course, depth) ? handInsIn(entry, course, depth + 1) : undefined
  if (found === undefined || found.submissions.length < 2) return { submissions: [submissionOf(entry)], notes: [] }
  const placed = (one: Submission): Submission =>
    one.id === undefined ? { ...one, name: `${nameOf(entry)}/${one.name}` } : one
  return {
    submissions: found.submissions.map(placed),
    notes: [
      `${entry.path} was taken for the work of ${found.submissions.length} students, and not of one.`,
      ...found.notes,
    ],
  }
}

/** A note for each of these entries, which belong to no student. */
const strays = (entries: readonly Entry[]): readonly string[] =>
  entries.flatMap(({ path, name, kind }) => {
    if (kind === 'link') return passedOver([path], 'it is a link')
    return passedOver([path], isLitter(name) ? 'its name is one that is ignored' : 'nothing says whose it is')
  })

/** One student's work keeps the name of its wrapping as well: either could be the student's own. */
const wrappedIn =
  (wrapping: Entry, lone: Entry) =>
  (submission: Submission, _at: number, all: readonly Submission[]): Submission => {
    if (all.length > 1 || (submission.id ?? submission.submitted) !== undefined) return submission
    const name = wrapping.kind === 'archive' ? nameOf(wrapping) : `${wrapping.name}/${submission.name}`
    // The folder's name may be that of a lesson or an exercise.
    return {
      ...submission,
      name,
      files: lone.kind === 'folder' ? below(lone.name, submission.files) : submission.files,
    }
  }

/** Rows that may be one student's stay apart, and each says so. */
function withNamesakes(one: Submission, _at: number, all: readonly Submission[]): Submission {
  const others = all.filter((other) => other !== one)
  const sharesId = one.id !== undefined && others.some(({ id }) => id === one.id)
  const ownName = (name: string): string => keyOf(posix.basename(name))
  const sharesName = others.some(({ name, id }) => !(id && one.id) && ownName(name) === ownName(one.name))
  if (!sharesId && !sharesName) return one
  const note = `Another row has the same ${sharesId ? 'ID' : 'name'}, and may be the same student.`
  return { ...one, notes: [...one.notes, note] }
}
