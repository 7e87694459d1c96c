// The names that Canvas, Moodle and Blackboard give to what students send.
import { posix } from 'node:path'
import { keyOf } from '../../../core/text/paths.js'
import { type Entry, holdsFiles } from '../entries.js'
import { nameOf, type Student } from '../submissions.js'
import { canvasReadings, ownerOf, type Reading } from './canvas-names.js'

/** An entry of a site's download, with what its name tells. */
export interface Upload extends Student {
  readonly site: NonNullable<Student['site']>
  /** The same for all of one student's uploads, and for nobody else's. */
  readonly owner: string
  readonly entry: Entry
  /** The name that the student's file had. It is empty for Moodle's folder of files, and for Blackboard's receipt. */
  readonly sentAs: string
  /** Canvas's number for the file, which is higher for a later one. */
  readonly turn?: number
  /** Who else it could be from, if Canvas's name can be read in two ways. */
  readonly rival?: Student
}

/** Ana Field_11_assignsubmission_file, as a folder or in front of a file's name. */
const MOODLE = /^(?<name>.*?)_(?<id>\d+)_assignsubmission_(?<part>[a-z]+)_?(?<rest>.*)$/s

/** Lab 3_afield_attempt_2031-05-04-09-30-00_1-paddle.ts. The receipt ends in .txt after the time. */
const BLACKBOARD = /^(?<owner>.+?)_attempt_(?<day>\d{4}-\d\d-\d\d)-(?<time>\d\d-\d\d-\d\d)(?:\.txt|_?(?<rest>.*))$/s

function uploadOf(entry: Entry, canvas: Reading | undefined): Upload | undefined {
  const moodle = MOODLE.exec(entry.name)?.groups
  if (moodle !== undefined) {
    const { name = '', id, part = '', rest = '' } = moodle
    const isBare = rest.startsWith('.') || (rest === '' && entry.kind !== 'folder')
    return { site: 'Moodle', owner: `${name}_${id}`, name, id, entry, sentAs: isBare ? part + rest : rest }
  }
  const blackboard = BLACKBOARD.exec(entry.name)?.groups
  if (blackboard !== undefined) {
    const { owner = '', day, time = '', rest = '' } = blackboard
    const submitted = `${day} ${time.replaceAll('-', ':')}`
    return { site: 'Blackboard', owner, name: owner, submitted, entry, sentAs: rest.replace(/^\./, 'attempt.') }
  }
  return canvas && { ...canvas, site: 'Canvas', owner: ownerOf(canvas), name: canvas.name || canvas.id, entry }
}

/** The entries that are named as a site names them, which may be by chance. `exercises` are the names of their files. */
export function uploadsAmong(entries: readonly Entry[], exercises: ReadonlySet<string>): readonly Upload[] {
  const named = entries.filter(({ kind }) => kind !== 'link')
  const readings = canvasReadings(
    named.map(({ name }) => name),
    (sentAs) => isExercise(sentAs, exercises),
  )
  const uploads = named.flatMap((entry, at) => uploadOf(entry, readings[at]) ?? [])
  // Canvas gives no two files one number, so cs_101_2031_ada.zip and cs_101_2031_bob.zip are not one student's.
  const packed = uploads.filter(({ site, entry }) => site === 'Canvas' && holdsFiles(entry))
  const isChance = (one: Upload): boolean =>
    packed.includes(one) &&
    packed.some(
      ({ owner, turn, entry }) =>
        owner === one.owner && turn === one.turn && unnumbered(nameOf(entry), '') !== unnumbered(nameOf(one.entry), ''),
    )
  return uploads.filter((upload) => !isChance(upload))
}

/** What a browser adds to the name of a second copy, and then what Canvas adds to a file that is sent again. */
const NUMBERING = /(?<=.)( ?\(\d+\))?(-\d+)?(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})?$/

/** '1-paddle (1)-2.ts' is '1-paddle.ts'. */
export const unnumbered = (name: string, ending = posix.extname(name)): string =>
  name.slice(0, name.length - ending.length).replace(NUMBERING, '') + ending

const isExercise = (sentAs: string, exercises: ReadonlySet<string>): boolean =>
  [sentAs, unnumbered(sentAs)].some((name) => exercises.has(keyOf(name)))

/** Whether an upload's name could hardly be like a site's by chance. */
export const isSure = ({ site, sentAs }: Upload, exercises: ReadonlySet<string>): boolean =>
  site !== 'Canvas' || isExercise(sentAs, exercises)
