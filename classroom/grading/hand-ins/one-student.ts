// Tells one student's folder from a class's, where no course site has named the entries.
import { keyOf } from '../../../core/text/paths.js'
import { listed } from '../../../core/text/show.js'
import { entriesIn, type Entry, holdsFiles, isSearched } from '../entries.js'
import { below, type File } from '../files.js'
import { isLitter } from '../../../compile/zip.js'
import { BACKUP_WORDS, contentsOf, nameOf, type Submission, submissionOf, tasksIn } from '../submissions.js'
import type { Coursework } from './coursework.js'
import { isRenamed, mentionsIn, passedOver } from './unmarked.js'

/** Whether an entry is a lesson or an exercise, which is a sign that the folder around it is one student's. */
export const isSign = (course: Coursework) => (entry: Entry) => course.signs.has(keyOf(entry.name))

/** What is in one person's project, and is nobody's name. */
const PROJECT_PART = /^(src|dist|build|docs?|tests?|assets|images|pictures|screenshots)$/i

const wordsOf = (name: string): string => keyOf(name).replace(/\b(my|of)\b|\P{L}/gu, '')

/** 'old' is a backup, and so is 'work copy' beside 'work'. 'ada-draft' beside 'bob-draft' is not. */
function isBackup(entry: Entry, entries: readonly Entry[]): boolean {
  const rest = nameOf(entry).replace(BACKUP_WORDS, '')
  const originals = ['', ...entries.filter((other) => other !== entry).map(nameOf)]
  return rest !== nameOf(entry) && originals.map(wordsOf).includes(wordsOf(rest))
}

/** An entry's files, as the folder around it has them. */
const filesOf = (entry: Entry): readonly File[] =>
  entry.kind === 'file' ? entry.files() : below(nameOf(entry), contentsOf(entry).files)

/** What one person calls the parts and versions of their work. A class's sections may be named so too. */
const PIECE = /^(final|starter|(v|version|attempt|try|part|ex|exercise|lesson|lab|week|hw)[ _-]?\d+)$/i

const withoutOwnParts = (inner: readonly Entry[], entries: readonly Entry[]): readonly Entry[] =>
  inner.filter((entry) => !isBackup(entry, entries) && !PROJECT_PART.test(entry.name))

/** Whether a folder in a class has, at some depth, two folders with exercises whose names could be two people's. */
export function holdsStudents(folder: Entry, course: Coursework, depth = 0): boolean {
  if (!isSearched(folder, depth) || course.names.has(keyOf(nameOf(folder)))) return false
  const entries = entriesIn(folder)
  const inner = entries.filter((entry) => holdsFiles(entry) && !isLitter(entry.name))
  const others = withoutOwnParts(inner, entries).filter((entry) => !course.names.has(keyOf(nameOf(entry))))
  const people = others.filter((entry) => !PIECE.test(nameOf(entry)))
  const hasWork = (entry: Entry): boolean => tasksIn({ files: filesOf(entry) }, course.tasks).length > 0
  // A zip file may lie beside what was unpacked from it.
  const areSeveral = people.length > 1 && new Set(people.filter(hasWork).map(nameOf)).size > 1
  return areSeveral || others.some((entry) => holdsStudents(entry, course, depth + 1))
}

/** Whether a folder's entries are all one person's. `inner` are its folders and archives. */
export function isOneStudent(entries: readonly Entry[], inner: readonly Entry[], course: Coursework): boolean {
  const others = withoutOwnParts(inner, entries)
  if (others.some((entry) => holdsStudents(entry, course))) return false
  const own = entries.filter(isSign(course))
  if (own.length === 0) return others.length < 2 || others.every((entry) => course.signs.has(keyOf(nameOf(entry))))
  const theirs = others
    .filter((entry) => !course.names.has(keyOf(nameOf(entry))))
    .map((entry) => tasksIn({ files: filesOf(entry) }, course.tasks))
    .filter((tasks) => tasks.length > 0)
  // An exercise that is there twice may have been done by two people.
  const done = [...tasksIn({ files: own.flatMap(filesOf) }, course.tasks), ...theirs.flat()]
  return theirs.length <= own.length && new Set(done).size === done.length
}

/** A folder as one submission, with a note on those of its entries that play no part. */
export function oneStudent(
  folder: Entry,
  entries: readonly Entry[],
  course: Coursework,
): { readonly submissions: readonly Submission[]; readonly notes: readonly string[] } {
  const submission = submissionOf(folder)
  const isMentioned = mentionsIn(submission.files)
  const unused = entries.filter((entry) => {
    const { name, kind } = entry
    if (course.names.has(keyOf(name)) || isLitter(name) || isMentioned(name)) return false
    // The submission's own notes name a renamed exercise, and an archive that cannot be read.
    if (kind === 'file') return !isRenamed(name, course)
    return contentsOf(entry).notes.length === 0 && tasksIn({ files: filesOf(entry) }, course.tasks).length === 0
  })
  const paths = unused.map(({ path }) => path)
  return { submissions: [submission], notes: passedOver(paths, 'no exercise was found there') }
}

/**
 * Lessons or exercises that lie loose among `others` folders and uploads. Among a few they get a row, since they could
 * be the real work, with drafts around it. In a larger class they are strays.
 */
export function unsignedWork(
  folder: Entry,
  entries: readonly Entry[],
  others: number,
  course: Coursework,
): { readonly entries: readonly Entry[]; readonly submissions: readonly Submission[] } {
  const direct = entries.filter((entry) => entriesIn(folder).includes(entry))
  const own = direct.filter((entry) => course.names.has(keyOf(entry.name)))
  const signs = own.filter(isSign(course)).map(({ name }) => name)
  if (signs.length === 0 || others - own.filter(holdsFiles).length > signs.length)
    return { entries: [], submissions: [] }
  const isMentioned = mentionsIn(own.flatMap(filesOf))
  const taken = direct.filter((entry) => own.includes(entry) || (entry.kind === 'file' && isMentioned(entry.name)))
  const notes = [`This row is for ${listed(signs, 'and')}, and nothing says whose work that is.`]
  return { entries: taken, submissions: [{ name: nameOf(folder), files: taken.flatMap(filesOf), notes }] }
}
