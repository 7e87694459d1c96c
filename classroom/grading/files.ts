// Folders as lists of files.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { inOrder, keyOf } from '../../core/text/paths.js'
import { isLitter } from '../../compile/zip.js'
import { PlainError } from '../../core/text/plain-error.js'

/** A file that has not been read yet. Its `path` has forward slashes, and starts below the folder that was listed. */
export interface File {
  readonly path: string
  /** Its length in bytes, which is known without reading it. */
  readonly size: () => number
  /** Its whole path, unless it is in a zip file or in memory. */
  readonly onDisk?: string
  readonly read: () => Uint8Array
  /** Where a course site tells it, this is higher for a file that was sent later. */
  readonly turn?: number
}

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

const DEEPEST = 12
const MOST_SOURCE_BYTES = 256 * 1024

/** The file at `place`, to be known as `path`. */
export const fileOnDisk = (path: string, place: string): File => ({
  path,
  onDisk: resolve(place),
  size: () => statSync(place).size,
  read: () => readFileSync(place),
})

/** Every file below a folder. Links are not followed, since one could lead to the solutions. */
export function filesIn(folder: string, enters: (folder: string) => boolean = () => true, depth = 0): readonly File[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name))
  return entries
    .toSorted((a, b) => inOrder(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name)
      if (entry.isFile()) return [fileOnDisk(entry.name, path)]
      return entry.isDirectory() && depth < DEEPEST && enters(path)
        ? below(entry.name, filesIn(path, enters, depth + 1))
        : []
    })
}

/** The same files, seen from one folder further out. */
export const below = (folder: string, files: readonly File[]): readonly File[] =>
  files.map((file) => ({ ...file, path: `${folder}/${file.path}` }))

/** The files that are inside `folder`, with paths that start there. An empty `folder` is the top. */
export function within(folder: string, files: readonly File[]): readonly File[] {
  if (folder === '') return files
  return files.flatMap((file) =>
    file.path.startsWith(`${folder}/`) ? [{ ...file, path: file.path.slice(folder.length + 1) }] : [],
  )
}

export const isTooLarge = (file: File): boolean => file.size() > MOST_SOURCE_BYTES

/** The bytes of a file of code. One that is too large is refused unread. */
export function readSource(file: File): Uint8Array {
  if (isTooLarge(file)) throw new PlainError(`${file.path} is larger than ${MOST_SOURCE_BYTES / 1024} kB.`)
  return file.read()
}

export const fileWith = (path: string, content: string | Uint8Array): File => ({
  path,
  size: () => Buffer.byteLength(content),
  read: () => Buffer.from(content),
})

/** The file at `path`. Of two that differ only in case, it is the one that is spelled so. */
export const fileAt = (path: string, files: readonly File[]): File | undefined =>
  files.find((file) => file.path === path) ?? files.find((file) => keyOf(file.path) === keyOf(path))

/** The files of `top`, and those of `bottom` that they do not cover. */
export function layered(top: readonly File[], bottom: readonly File[]): readonly File[] {
  const covered = new Set(top.map(({ path }) => keyOf(path)))
  return [...top, ...bottom.filter(({ path }) => !covered.has(keyOf(path)))]
}
