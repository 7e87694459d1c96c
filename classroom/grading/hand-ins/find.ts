// Finds the students in what `grade` is given. Whatever is not put down to one of them is named.
import { existsSync } from 'node:fs'
import { PlainError } from '../../../core/text/plain-error.js'
import { counted, printable } from '../../../core/text/show.js'
import { entriesIn, type Entry, entryAt, holdsFiles, MOST_CLASS_MEGABYTES } from '../entries.js'
import { below, inOrder, isLitter, keyOf } from '../files.js'
import { nameOf, type Submission, submissionOf } from '../submissions.js'
import type { Coursework } from './coursework.js'
import { isOneStudent, isSign, oneStudent, unsignedWork } from './one-student.js'
import { isSure, type Upload, uploadsAmong } from './site-names.js'
import { isReceipt, studentsOf } from './students.js'
import { passedOver } from './unmarked.js'

export interface HandIns {
  readonly submissions: readonly Submission[]
  /** Notes on the entries that are in no submission. */
  readonly notes: readonly string[]
}

/** The submissions at `path`: one student's work, or a class's, in a folder or a zip file. */
export function handInsAt(path: string, course: Coursework): HandIns {
  if (!existsSync(path)) throw new PlainError(`There is no file or folder named ${printable(path)}.`)
  const entry = entryAt(path, MOST_CLASS_MEGABYTES)
  // One student's file, taken out of a download.
  const alone = uploadsAmong([entry]).filter((upload) => isSure(upload, course.exercises))
  const { submissions, notes } =
    alone.length > 0 ? { submissions: studentsOf(alone, course), notes: [] } : handInsIn(entry, course, 0)
  const sorted = submissions.toSorted((a, b) => inOrder(a.name, b.name) || inOrder(a.id ?? '', b.id ?? ''))
  return { submissions: sorted.map(withNamesakes), notes }
}

const MOST_WRAPPINGS = 12

function handInsIn(folder: Entry, course: Coursework, wrappings: number): HandIns {
  const entries = entriesIn(folder).flatMap((entry) => withDownloadsOpened(entry.target ?? entry, course))
  const uploads = downloadAmong(entries, course)
  const uploaded = new Set(uploads.map(({ entry }) => entry))
  const rest = entries.filter((entry) => !uploaded.has(entry))
  const inner = rest.filter((entry) => holdsFiles(entry) && !isLitter(entry.name))
  const loose = rest.filter((entry) => !inner.includes(entry))

  if (uploads.length === 0) {
    const [lone] = inner
    if (lone !== undefined && inner.length === 1 && !rest.some(isSign(course)) && wrappings < MOST_WRAPPINGS) {
      // A lone folder is a wrapping, around one student's work or around the whole class's.
      const { submissions, notes } = handInsIn(lone, course, wrappings + 1)
      return { submissions: submissions.map(wrappedIn(folder, lone)), notes: [...strays(loose), ...notes] }
    }
    if (isOneStudent(rest, inner, course)) return oneStudent(folder, rest, course)
  }

  const receipts = uploads.filter(isReceipt).length
  const unsigned = unsignedWork(folder, rest, inner.length + uploads.length, course)
  const others = (some: readonly Entry[]): readonly Entry[] => some.filter((entry) => !unsigned.entries.includes(entry))
  return {
    submissions: [...studentsOf(uploads, course), ...others(inner).map(submissionOf), ...unsigned.submissions],
    notes: [
      ...strays(others(loose)),
      ...(receipts === 0 ? [] : [`${counted(receipts, 'receipt')} (.txt) from Blackboard gave only names and times.`]),
    ],
  }
}

const namesOnArchives = (uploads: readonly Upload[]): number =>
  new Set(uploads.filter(({ entry }) => holdsFiles(entry)).map(({ name }) => name)).size

/** The uploads among some entries, unless their names are like Canvas's by chance, as shot_2031_05_04.png is. */
function downloadAmong(entries: readonly Entry[], course: Coursework): readonly Upload[] {
  const uploads = uploadsAmong(entries)
  const isLikely = entries.some(isSign(course))
    ? namesOnArchives(uploads) > 1
    : namesOnArchives(uploads) > 0 || new Set(uploads.map(({ name }) => name)).size > 1
  return isLikely || uploads.some((upload) => isSure(upload, course.exercises)) ? uploads : []
}

/** An entry, or what is in it if that is a site's download: one for each section, say, or one beside late work. */
function withDownloadsOpened(entry: Entry, course: Coursework, depth = 0): readonly Entry[] {
  const isSearched = entry.kind === 'folder' ? depth < 3 : entry.kind === 'archive' && depth < 2
  if (!isSearched || isLitter(entry.name) || uploadsAmong([entry]).length > 0) return [entry]
  const entries = entriesIn(entry).flatMap((inner) => withDownloadsOpened(inner, course, depth + 1))
  const uploads = uploadsAmong(entries)
  const isSurely = uploads.some((upload) => isSure(upload, course.exercises)) || namesOnArchives(uploads) > 1
  // A student may have fetched their own file back from the site.
  const isOwn = entries.some(isSign(course)) && new Set(uploads.map(({ owner }) => owner)).size < 2
  return isSurely && !isOwn ? entries : [entry]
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
    if (all.length > 1 || submission.id !== undefined) return submission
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
  const sharesName = others.some(({ name, id }) => keyOf(name) === keyOf(one.name) && !(id && one.id))
  if (!sharesId && !sharesName) return one
  const note = `Another row has the same ${sharesId ? 'ID' : 'name'}, and may be the same student.`
  return { ...one, notes: [...one.notes, note] }
}
