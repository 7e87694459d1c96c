// One level of a folder or a zip file at a time, so that both are read by the same rules.
import { readdirSync, statSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { inOrder } from '../../core/text/paths.js'
import { messageOf } from '../../core/text/show.js'
import { type File, fileOnDisk, filesIn, isFolder, within } from './files.js'
import { isLitter, isArchive } from '../../compile/zip.js'
import { listArchive } from './zip.js'

/** Something in a folder or an archive. Looking inside one throws if it cannot be opened. */
export interface Entry {
  readonly name: string
  /** Where it is, from what the command was given. */
  readonly path: string
  readonly kind: 'file' | 'folder' | 'archive' | 'link'
  /** What is directly in it. */
  readonly entries: () => readonly Entry[]
  /** Every file below it but litter, or else the file that it is. */
  readonly files: () => readonly File[]
  /** For a link to a folder or an archive: that, under the link's name. */
  readonly target?: Entry
}

export const holdsFiles = ({ kind }: Entry): boolean => kind === 'folder' || kind === 'archive'

/** Whether students are looked for in an entry at some depth in a class's folder. A zip file can hold itself. */
export const isSearched = ({ kind, name }: Entry, depth: number): boolean =>
  !isLitter(name) && (kind === 'folder' ? depth < 3 : kind === 'archive' && depth < 2)

/** What a command is given may be a whole class's zip file. */
export const MOST_CLASS_MEGABYTES = 1500

/** The file or folder that a command was given. As an archive, it may be of so many `megabytes`. */
export function entryAt(place: string, megabytes?: number): Entry {
  const name = basename(resolve(place)).normalize('NFC')
  return isFolder(place) ? folderOnDisk(name, '', place) : entryOf(fileOnDisk(name, place), '', megabytes)
}

const inside = (path: string, name: string): string => (path === '' ? name : `${path}/${name}`)

/** What a Mac or Windows adds by itself, and nobody needs to hear of. */
const isSystemFile = (name: string): boolean => /^(\._.*|\.ds_store|__macosx|thumbs\.db|desktop\.ini|)$/i.test(name)

const sorted = (entries: readonly Entry[]): readonly Entry[] =>
  entries.filter(({ name }) => !isSystemFile(name)).toSorted((a, b) => inOrder(a.name, b.name))

function folderOnDisk(name: string, path: string, place: string): Entry {
  const entries = (): readonly Entry[] =>
    sorted(
      readdirSync(place, { withFileTypes: true }).map((found): Entry => {
        const [name, inner] = [found.name.normalize('NFC'), join(place, found.name)]
        const at = inside(path, name)
        const [folder, file] = [folderOnDisk(name, at, inner), entryOf(fileOnDisk(name, inner), at)]
        if (found.isDirectory()) return folder
        if (found.isFile()) return file
        const target = leadsToFolder(inner) ? folder : holdsFiles(file) ? file : undefined
        return { name, path: at, kind: 'link', entries: () => [], files: () => [], target }
      }),
    )
  return { name, path, kind: 'folder', entries: once(entries), files: once(() => filesIn(place)) }
}

function leadsToFolder(link: string): boolean {
  try {
    return statSync(link).isDirectory()
  } catch {
    return false
  }
}

/** A file whose own `path` is just its name. */
function entryOf(file: File, path: string, megabytes?: number): Entry {
  const name = file.path
  if (!isArchive(name)) return { name, path, kind: 'file', entries: () => [], files: () => [file] }
  return {
    ...folderOf(
      name,
      path,
      once(() => listArchive(file, megabytes)),
    ),
    kind: 'archive',
  }
}

/** What an archive lists, without its folders and its litter. */
export const realFiles = (listing: readonly File[]): readonly File[] =>
  listing.filter(({ path }) => !path.split('/').some((part) => part === '' || isLitter(part)))

/** A folder of an archive, or the whole of it. */
function folderOf(name: string, path: string, list: () => readonly File[]): Entry {
  function entries(): readonly Entry[] {
    const folders = new Set(list().flatMap((file) => /^([^/]+)\//.exec(file.path)?.[1] ?? []))
    const files = list().flatMap((file) =>
      file.path.includes('/') ? [] : { ...file, path: file.path.normalize('NFC') },
    )
    return sorted([
      ...[...folders].map((folder) => {
        const inner = folder.normalize('NFC')
        return folderOf(
          inner,
          inside(path, inner),
          once(() => within(folder, list())),
        )
      }),
      ...files.map((file) => entryOf(file, inside(path, file.path))),
    ])
  }
  return { name, path, kind: 'folder', entries: once(entries), files: () => realFiles(list()) }
}

function once<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

/** Why an entry cannot be opened, if it cannot. */
export function whyUnopened(entry: Entry): string | undefined {
  try {
    entry.entries()
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

/** What is directly in an entry: nothing, if it cannot be opened. That is said when its files are asked for. */
export function entriesIn(entry: Entry): readonly Entry[] {
  try {
    return entry.entries()
  } catch {
    return []
  }
}
