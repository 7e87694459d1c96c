// Puts the files of one attempt back under the names that the student gave them. Of two with one name, the later counts.
import { inOrder, keyOf } from '../../../core/text/paths.js'
import { listed } from '../../../core/text/show.js'
import { holdsFiles } from '../entries.js'
import { textIfAny } from '../file-text.js'
import { below, type File } from '../files.js'
import { contentsOf, type Submission, tasksIn } from '../submissions.js'
import { unpackedName } from '../../../compile/zip.js'
import type { Coursework } from './coursework.js'
import { unnumbered, type Upload } from './site-names.js'
import { mentionsIn, passedOver } from './unmarked.js'

/** An upload, opened. Its files are under the name that it had before any number was added. */
interface Part extends Pick<Submission, 'files' | 'notes'> {
  readonly upload: Upload
  readonly name: string
}

export function workIn(uploads: readonly Upload[], course: Coursework): Pick<Submission, 'files' | 'notes'> {
  const opened = uploads.map((upload) => ({ upload, ...contentsOf(upload.entry) }))
  const isMentioned = mentionsIn(opened.flatMap(({ files }) => files))
  const isMeant = (name: string): boolean => course.fileNames.has(keyOf(name)) || isMentioned(name)
  // level-1.ts may be a helper of that name, and not level.ts sent again.
  const keepsNumber = (name: string): boolean =>
    course.fileNames.has(keyOf(name)) || (isMentioned(name) && !course.exercises.has(keyOf(unnumbered(name))))

  const parts = opened.map(({ upload, files, notes }): Part => {
    const { entry, sentAs, turn } = upload
    const isFile = entry.kind === 'file'
    const whole = entry.kind === 'archive' ? unpackedName(sentAs) : sentAs
    const isOwnName = isFile ? keepsNumber(whole) : course.names.has(keyOf(whole))
    const name = isOwnName ? whole : unnumbered(whole, isFile ? undefined : '')
    // Two folders may both be kept, as part-1 and part-2 are, so only one that the course names loses its number.
    const folder = course.names.has(keyOf(name)) ? name : whole
    const [place = name, ...others] = course.placesFor(name)
    const placed = isFile
      ? files.map((file) => ({ ...file, path: others.length > 0 ? name : place }))
      : below(folder, files)
    return { upload, name, notes, files: placed.map((file) => ({ ...file, turn })) }
  })

  const latestFirst = parts.toSorted(
    (a, b) => laterBy(b, a) || Number(b.name === b.upload.sentAs) - Number(a.name === a.upload.sentAs),
  )
  const kept: Part[] = []
  const [notes, unused]: [string[], string[]] = [[], []]
  for (const part of latestFirst) {
    const { sentAs, entry } = part.upload
    const rival = kept.find((other) => replaces(other, part, course))
    const places = entry.kind === 'file' ? course.placesFor(part.name) : []
    if (rival !== undefined) notes.push(...replaced(part, rival))
    else if (places.length > 1) notes.push(...passedOver([sentAs], `it could be ${listed(places, 'or')}`))
    else if (entry.kind === 'file' && !isMeant(part.name)) unused.push(sentAs)
    else {
      kept.push(part)
      const isEmpty = entry.kind !== 'file' && part.notes.length === 0 && tasksIn(part, course.tasks).length === 0
      if (isEmpty && !course.names.has(keyOf(part.name))) notes.push(`${sentAs} has no exercise in it.`)
      notes.push(...part.notes)
    }
  }
  return {
    files: kept.flatMap(({ files }) => files),
    notes: [...notes, ...joined(kept, course), ...passedOver(unused.toSorted(inOrder), 'no exercise has such a name')],
  }
}

/** A name that is only like Canvas's may lie in a true download, so it is said when unlike archives make one row. */
function joined(parts: readonly Part[], course: Coursework): readonly string[] {
  const unlike = parts
    .filter(
      ({ upload, name }) => upload.site === 'Canvas' && holdsFiles(upload.entry) && !course.names.has(keyOf(name)),
    )
    .filter((part) => tasksIn(part, course.tasks).length > 0)
  if (new Set(unlike.map(({ name }) => keyOf(name))).size < 2) return []
  const names = unlike.map(({ upload }) => upload.sentAs).toSorted(inOrder)
  return [`${listed(names, 'and')} were taken for one student's, since they have one name and ID in front.`]
}

/** Above 0 if Canvas got `a` after `b`. No other site tells. */
const laterBy = (a: Part, b: Part): number => (a.upload.turn ?? 0) - (b.upload.turn ?? 0)

/** Whether one part is another sent again. Folders that hold different exercises are not, whatever their names. */
function replaces(later: Part, earlier: Part, { tasks }: Coursework): boolean {
  const isFile = ({ upload }: Part): boolean => upload.entry.kind === 'file'
  if (keyOf(later.name) !== keyOf(earlier.name) || isFile(later) !== isFile(earlier)) return false
  if (isFile(later)) return true
  const [ours, theirs] = [tasksIn(later, tasks), tasksIn(earlier, tasks)]
  if (laterBy(later, earlier) === 0)
    return ours.length > 0 && theirs.length > 0 && theirs.every((task) => ours.includes(task))
  const isResent = ours.length === 0 && later.notes.length > 0
  return isResent || theirs.length === 0 || theirs.some((task) => ours.includes(task))
}

function replaced(part: Part, rival: Part): readonly string[] {
  const [{ sentAs, entry }, winner] = [part.upload, rival.upload]
  if (laterBy(rival, part) > 0) return passedOver([entry.name], `${winner.entry.name} was sent later`)
  // A download may lie beside what was unpacked from it.
  if (sentAs === winner.sentAs && isSameWork(part.files, rival.files)) return []
  return passedOver([entry.path], `${winner.entry.path} was marked, and nothing says which is later`)
}

const isSameWork = (ours: readonly File[], theirs: readonly File[]): boolean =>
  ours.length === theirs.length &&
  ours.every((file) => {
    const twin = theirs.find(({ path }) => path === file.path)
    return twin !== undefined && textIfAny(twin) === textIfAny(file)
  })
