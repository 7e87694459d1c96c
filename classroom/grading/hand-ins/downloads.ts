// Tells a course site's download from names that are like Canvas's by chance, as cs_101_1001_ada.zip is.
import { keyOf } from '../../../core/text/paths.js'
import { entriesIn, type Entry, holdsFiles, isSearched } from '../entries.js'
import { unpackedName } from '../../../compile/zip.js'
import type { Coursework } from './coursework.js'
import { isSign } from './one-student.js'
import { isSure, unnumbered, type Upload, uploadsAmong } from './site-names.js'
import { groups } from './students.js'

const countOf = <T>(items: readonly T[], keyFor: (item: T) => unknown): number => new Set(items.map(keyFor)).size

/** The archives and folders that are named as Canvas names them. */
const packed = (uploads: readonly Upload[]): readonly Upload[] =>
  uploads.filter(({ site, entry }) => site === 'Canvas' && holdsFiles(entry))

const namesOn = (uploads: readonly Upload[]): number => countOf(uploads, ({ name }) => keyOf(name))

const byOwner = (uploads: readonly Upload[]): readonly (readonly [Upload, ...Upload[]])[] =>
  groups(uploads, ({ owner }) => owner)

/** Those of them that would share a row, for each such row. */
const joinedAmong = (uploads: readonly Upload[]): readonly (readonly Upload[])[] =>
  byOwner(packed(uploads)).filter((own) => countOf(own, ({ turn }) => turn) > 1)

/** Canvas tells students apart at the front of a name. Where mostly the rest differs, the front is a course or a date. */
function differAtFront(uploads: readonly Upload[]): boolean {
  const bundles = packed(uploads)
  const ends = countOf(bundles, ({ sentAs }) => keyOf(unnumbered(unpackedName(sentAs), '')))
  const mostOfOne = Math.max(...byOwner(bundles).map((own) => countOf(own, ({ turn }) => turn)))
  return Math.max(ends, mostOfOne) < 1.5 * namesOn(uploads)
}

/** The uploads among some entries. If no name is sure, the archives and folders must have at least `fewest` names. */
function uploadsOf(entries: readonly Entry[], course: Coursework, fewest: number): readonly Upload[] {
  const uploads = uploadsAmong(entries, course.exercises)
  const isSound = differAtFront(uploads)
  if (uploads.some((upload) => isSure(upload, course.exercises))) {
    const doubtful = isSound ? [] : joinedAmong(uploads).flat()
    return uploads.filter((upload) => !doubtful.includes(upload))
  }
  if (packed(uploads).length === 0) return fewest < 2 && namesOn(uploads) > 1 ? uploads : []
  return isSound && namesOn(packed(uploads)) >= fewest ? uploads : []
}

/** The entries that a site has named. Beside an exercise, one such name is more likely the student's own doing. */
export const downloadAmong = (entries: readonly Entry[], course: Coursework): readonly Upload[] =>
  uploadsOf(entries, course, entries.some(isSign(course)) ? 2 : 1)

/** An entry, or what is in it if that is a site's download: one for each section, say, or one beside late work. */
export function withDownloadsOpened(entry: Entry, course: Coursework, depth = 0): readonly Entry[] {
  if (!isSearched(entry, depth) || uploadsAmong([entry], course.exercises).length > 0) return [entry]
  const entries = entriesIn(entry).flatMap((inner) => withDownloadsOpened(inner, course, depth + 1))
  // A student may have fetched their own file back from the site.
  const fewestOwners = entries.some(isSign(course)) ? 2 : 1
  return byOwner(uploadsOf(entries, course, 2)).length >= fewestOwners ? entries : [entry]
}

/** A note on entries that were not taken for uploads, if Canvas's reading of their names would have joined some. */
export function keptApart(entries: readonly Entry[], course: Coursework): readonly string[] {
  const [one, other] = joinedAmong(uploadsAmong(entries, course.exercises))[0] ?? []
  if (one === undefined || other === undefined) return []
  return [
    `Names such as ${one.entry.name} and ${other.entry.name} were taken for different students'. From Canvas, they would be one student's: if so, put them in one folder.`,
  ]
}
