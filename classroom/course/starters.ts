// A handout keeps a copy of each lesson's given files, since the course that they came from is not on the student's machine.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import * as J from 'fp-ts/lib/Json.js'
import * as t from 'io-ts'
import { printable } from '../../core/text/show.js'
import { decode } from '../../compile/node/decode.js'
import { type File, fileWith } from '../grading/files.js'
import { givenFiles, type Lesson } from '../grading/lessons.js'

/** They are one file, so that no editor, test run or grader takes one of them for the student's work. */
const PLACE = 'checks/starters.json'

/** Each file's bytes in base64, by its path from the lesson's folder. */
const Starters = t.type({ version: t.literal(1), files: t.record(t.string, t.string) })

/** Writes the copy of a lesson's given files into `folder`, which is that lesson's in a handout. */
export function keepStarters(lesson: Lesson, folder: string): void {
  const files = givenFiles(lesson).map(({ path, read }) => [path, Buffer.from(read()).toString('base64')])
  writeFileSync(join(folder, PLACE), `${JSON.stringify({ version: 1, files: Object.fromEntries(files) }, null, 2)}\n`)
}

const leadsOut = (path: string): boolean => path.split(/[/\\]/).includes('..')

/** The given files of a handout's lesson, as they were handed out. */
export function keptStarters({ folder, name }: Lesson): readonly File[] {
  const place = join(folder, PLACE)
  if (!existsSync(place)) return []
  const kept = E.toUnion(J.parse(decode(readFileSync(place)).text))
  if (Starters.is(kept) && !Object.keys(kept.files).some(leadsOut))
    return Object.entries(kept.files).map(([path, bytes]) => fileWith(path, Buffer.from(bytes, 'base64')))
  console.error(`${printable(name)}/${PLACE} is damaged or from a later teachpack, so no file is put back from it.`)
  return []
}
