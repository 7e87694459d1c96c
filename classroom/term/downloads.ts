// The zip files that the instructor takes away: a lesson's hand-ins, and all that is kept of one student.
import { Zip, ZipDeflate } from 'fflate'
import { distinctNames, fileNameOf } from '../../core/text/file-names.js'
import { inOrder } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { filesFrom } from '../../editor/project/sent-files.js'
import type { Files } from '../../editor/settings.js'
import { MANIFEST, type Manifest } from '../grading/hand-ins/manifest.js'
import { fileLabelOf } from '../grading/reports/graded.js'
import { listingOf } from '../published/catalogue.js'
import { inGroups, type Student } from '../students/students.js'
import type { Term } from './term.js'
import { ownProjects } from './whole-student.js'

/** A folder of a zip file. Its files are read only when their turn comes. */
type Folder = readonly [path: string, files: () => Files | Promise<Files>]

async function* zipOf(folders: readonly Folder[]): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    chunks.push(chunk)
  })
  for (const [folder, files] of folders) {
    for (const [path, content] of await files()) {
      const file = new ZipDeflate(folder + path, { level: 1 })
      zip.add(file)
      file.push(Buffer.from(content), true)
    }
    yield* chunks.splice(0)
  }
  zip.end()
  yield* chunks
}

const jsonFile = (name: string, value: unknown): Folder => [
  '',
  () => new Map([[name, `${JSON.stringify(value, null, 2)}\n`]]),
]

const timeText = (time: number): string => new Date(time).toISOString()

/** Each student's last hand-in. With `isOnTimeOnly`, their last before the due date. */
export async function handInsZip(
  term: Term,
  lesson: string,
  isOnTimeOnly: boolean,
): Promise<AsyncGenerator<Uint8Array>> {
  const { handIns, list, students } = term
  const found = []
  const late = []
  for (const student of handIns.students()) {
    const receipt = handIns.of(student, lesson).find(({ isLate }) => !isLate || !isOnTimeOnly)
    if (isOnTimeOnly && handIns.of(student, lesson)[0]?.isLate) late.push(await students.nameOf(student))
    if (receipt !== undefined)
      found.push({
        receipt,
        ...(list.get(student) ?? { name: await students.nameOf(student), ids: [], site: undefined }),
      })
  }
  if (found.length === 0) throw new PlainError('Nobody has handed this lesson in.')
  found.sort((one, other) => inOrder(one.name, other.name))

  const folders = distinctNames(found.map(({ name, ids }) => fileLabelOf({ name, id: ids[0] })))
  const manifest: Manifest = {
    teachpack: 'hand-ins',
    version: 1,
    late,
    students: found.map(({ name, ids, site, receipt }, at) => ({
      folder: folders[at] ?? '',
      name,
      ids: [...ids],
      site,
      at: timeText(receipt.at),
      isLate: receipt.isLate,
      receipt: receipt.id,
    })),
  }
  const work = found.map(({ receipt }, at): Folder => [`${folders[at]}/${lesson}/`, () => handIns.filesOf(receipt)])
  return zipOf([jsonFile(MANIFEST, manifest), ...work])
}

export function studentZip(term: Term, student: Student): AsyncGenerator<Uint8Array> {
  const { projects, list, progress, handIns, gallery } = term
  const { id, name, code } = student
  const [own, receipts, games] = [ownProjects(student), handIns.of(id), gallery?.catalogue.of(id) ?? []]
  const folders = distinctNames(own.map(({ lesson, title }) => fileNameOf(lesson ?? title)))
  const about = {
    teachpack: 'student',
    version: 1,
    name,
    code: inGroups(code),
    classList: list.get(id),
    projects: student.projects.map(({ title, lesson, opened, owner }) => ({ title, lesson, opened, owner })),
    progress: progress.get(id),
    handIns: receipts,
    games: games.map(listingOf),
  }
  return zipOf([
    jsonFile('student.json', about),
    ...own.map((listing, at): Folder => [`projects/${folders[at]}/`, () => projects.files(listing.id)]),
    ...receipts.map((each): Folder => [`hand-ins/${each.id}/${each.lesson}/`, () => handIns.filesOf(each)]),
    ...games.map((game): Folder => [
      `games/${game.name}/`,
      async () => filesFrom((await gallery?.catalogue.contentsOf(game))?.files ?? {}),
    ]),
  ])
}
