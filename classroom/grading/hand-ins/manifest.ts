// The file in a class server's zip of hand-ins that says whose each folder is. See docs/formats.md.
import * as t from 'io-ts'
import { parseJson } from '../../../core/protocol/message.js'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Entry } from '../entries.js'
import { textIfAny } from '../file-text.js'
import type { Student } from '../submissions.js'

export const MANIFEST = 'hand-ins.json'

const Manifest = t.type({
  teachpack: t.literal('hand-ins'),
  version: t.literal(1),
  /** Whose late work was left out. */
  late: t.array(t.string),
  students: t.array(
    t.intersection([
      t.type({ folder: t.string, name: t.string, ids: t.array(t.string), at: t.string, receipt: t.string }),
      t.partial({ site: t.keyof({ Canvas: null, Moodle: null }), isLate: t.boolean }),
    ]),
  ),
})
export type Manifest = t.TypeOf<typeof Manifest>

export interface Listed {
  /** By the name of their folder. */
  readonly students: ReadonlyMap<string, Student>
  readonly late: readonly string[]
}

/** What the manifest says, if one of the entries is one. */
export function manifestAmong(entries: readonly Entry[]): Listed | undefined {
  const [file] = entries.find(({ name, kind }) => name === MANIFEST && kind === 'file')?.files() ?? []
  if (file === undefined) return undefined
  const manifest = parseJson(textIfAny(file))
  if (!Manifest.is(manifest))
    throw new PlainError(`${MANIFEST} is damaged, or was written by a later release of teachpack.`)
  const students = new Map(
    manifest.students.map(({ folder, name, ids: [id, ...otherIds], at, site, isLate = false }) => [
      folder.normalize('NFC'),
      { name, id, otherIds, site, isLate, submitted: at },
    ]),
  )
  return { students, late: manifest.late }
}
