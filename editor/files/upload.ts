// A folder or a zip of one, as a new project.
import { encodingOf } from '../../compile/encoding.js'
import { isArchive, isLitter, listZip, MOST_ZIP_MEGABYTES, unpack, unpackedName } from '../../compile/zip.js'
import { tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed, messageOf } from '../../core/text/show.js'
import { isPictureName } from '../../world/image/files/formats.js'
import { isSoundName } from '../../world/sound/formats.js'
import { isPath, isTextName } from '../project/document.js'
import type { Files, LessonTemplate } from '../settings.js'
import { checkSize, clashes } from './names.js'

export interface Upload {
  readonly title: string
  readonly files: Files
  readonly lesson?: string
  /** What the student should know, such as what was left out. */
  readonly notes: readonly string[]
}

interface Item {
  readonly path: string
  readonly size: number
  readonly read: () => Uint8Array | Promise<Uint8Array>
}

const MOST_FILES = 500
/** What our commands write into a folder, and make again when it is needed. */
const IS_MADE = /(^|\/)(tsconfig\.json|feedback\.html|package-lock\.json)$/

/** TextDecoder spells utf-16-le with one hyphen. */
const decode = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes).replace('16-', '16')).decode(bytes)
const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer())

export async function readUpload(
  chosen: readonly File[],
  megabytes: number,
  lessons: readonly LessonTemplate[],
): Promise<Upload> {
  const all = (await Promise.all(chosen.map(itemsIn))).flat()
  const { folder, items } = unwrapped(
    all.filter(({ path }) => !path.endsWith('/') && !path.split('/').some((name) => name !== '..' && isLitter(name))),
  )
  const name = tidyName(folder || unpackedName(chosen[0]?.name ?? '')) || 'Project'
  const tops = items.map(({ path }) => path.replace(/(\/.*|\.ts)$/, '').toLowerCase())
  const lesson =
    lessons.find((each) => each.name === name) ??
    lessons.find((each) => each.exercises.some((its) => tops.includes(its)))
  const extras = (await lesson?.extras()) ?? new Map()

  const own = items.filter(({ path }) => !extras.has(path) && !IS_MADE.test(path))
  if (own.length > MOST_FILES)
    throw new PlainError(`${name} has ${own.length} files, and a project may have ${MOST_FILES}.`)
  const kept = own.filter(({ path }) => isPath(path) && (isTextName(path) || isPictureName(path) || isSoundName(path)))
  if (!kept.some(({ path }) => isTextName(path))) throw new PlainError(`${name} has no code in it.`)
  checkSize(
    name,
    kept.reduce((sum, { size }) => sum + size, 0),
    megabytes,
  )

  const files = new Map<string, string | Uint8Array>()
  for (const { path, read } of kept) {
    if (clashes(path, [...files.keys()])) throw new PlainError(`${name} has two files or folders named ${path}.`)
    const bytes = await read()
    files.set(path, isTextName(path) ? decode(bytes) : bytes)
  }
  const leftOut = own.filter((item) => !kept.includes(item)).map(({ path }) => path)
  const named = leftOut.length > 6 ? [...leftOut.slice(0, 5), `${leftOut.length - 5} more`] : leftOut
  const notes =
    leftOut.length === 0
      ? []
      : [`A project holds only text, pictures and sounds with plain names, so it does not have ${listed(named, 'or')}.`]
  return { title: lesson?.title ?? name, files, lesson: lesson?.name, notes }
}

async function itemsIn(file: File): Promise<readonly Item[]> {
  const path = file.webkitRelativePath || file.name
  if (file.webkitRelativePath || !isArchive(path))
    return [{ path: path.normalize('NFC'), size: file.size, read: () => bytesOf(file) }]
  try {
    if (!/\.zip$/i.test(path)) throw new PlainError('only zip files can be opened')
    if (file.size > MOST_ZIP_MEGABYTES * 2 ** 20) throw new PlainError(`it is larger than ${MOST_ZIP_MEGABYTES} MB`)
    const zip = await bytesOf(file)
    const decodeName = (name: Uint8Array): string =>
      name.every((byte) => byte < 128) ? String.fromCharCode(...name) : decode(name)
    return listZip(zip, decodeName).map((entry) => ({
      path: entry.path.normalize('NFC'),
      size: entry.size,
      read: () => unpack(zip, entry, path),
    }))
  } catch (error) {
    throw new PlainError(`${path} cannot be read: ${messageOf(error)}.`)
  }
}

/** The files without the folders that hold them all, and the name of the innermost of those. */
function unwrapped(items: readonly Item[], folder = ''): { readonly folder: string; readonly items: readonly Item[] } {
  const [top, below] = items[0]?.path.split('/') ?? []
  if (below === undefined || !items.every(({ path }) => path.startsWith(`${top}/`))) return { folder, items }
  return unwrapped(
    items.map((item) => ({ ...item, path: item.path.slice(`${top}/`.length) })),
    top,
  )
}
