// Folders and zip files as lists of files.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { PlainError } from '../../core/text/plain-error.js'

/** A file that has not been read yet. Its `path` has forward slashes, and starts below the folder that was listed. */
export interface File {
  readonly path: string
  readonly read: () => Uint8Array
}

/** The form in which paths are compared: systems differ over letter case and over how accents are stored. */
export const keyOf = (path: string): string => path.normalize('NFC').toLowerCase()

/** Orders names as people do, with 2 before 10. */
export const inOrder = new Intl.Collator('en', { numeric: true }).compare

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false

/** What systems and tools leave in a folder. */
export const isLitter = (name: string): boolean => /^(\..*|__macosx|node_modules)$/i.test(name)

const DEEPEST = 12
const MOST_SOURCE_BYTES = 256 * 1024
const MOST_ZIP_BYTES = 200 * 1024 * 1024

/** Every file below a folder. Links are not followed, since one could lead to the solutions. */
export function filesIn(folder: string, depth = 0): readonly File[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name))
  return entries
    .toSorted((a, b) => inOrder(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name)
      if (entry.isFile()) return [{ path: entry.name, read: () => readFileSync(path) }]
      return entry.isDirectory() && depth < DEEPEST ? below(entry.name, filesIn(path, depth + 1)) : []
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

/** The files in a zip file. Nothing is written to the disk, and only what is read is unpacked. */
export function filesInZip(zip: File): readonly File[] {
  const bytes = zip.read()
  if (bytes.length > MOST_ZIP_BYTES) throw new PlainError(`it is larger than ${MOST_ZIP_BYTES / 2 ** 20} MB`)
  const files: File[] = []
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      const parts = name.split(/[/\\]/).filter((part) => part !== '.')
      const read = (): Uint8Array => {
        checkSize(name, originalSize)
        return unzipSync(zip.read(), { filter: (other) => other.name === name })[name] ?? new Uint8Array()
      }
      if (parts.at(-1) !== '' && !parts.some(isLitter)) files.push({ path: parts.filter(Boolean).join('/'), read })
      return false
    },
  })
  return files
}

export function checkSize(path: string, bytes: number): void {
  if (bytes > MOST_SOURCE_BYTES) throw new PlainError(`${path} is larger than ${MOST_SOURCE_BYTES / 1024} kB.`)
}

export const fileWith = (path: string, text: string): File => ({ path, read: () => Buffer.from(text) })

/** The file at `path`. Of two that differ only in case, it is the one that is spelled so. */
export const fileAt = (path: string, files: readonly File[]): File | undefined =>
  files.find((file) => file.path === path) ?? files.find((file) => keyOf(file.path) === keyOf(path))

/** The files of `top`, and those of `bottom` that they do not cover. */
export function layered(top: readonly File[], bottom: readonly File[]): readonly File[] {
  const covered = new Set(top.map(({ path }) => keyOf(path)))
  return [...top, ...bottom.filter(({ path }) => !covered.has(keyOf(path)))]
}
