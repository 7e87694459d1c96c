// A project is a Yjs document. Its map 'files' has a Y.Text for each text, and bytes for each picture or sound.
import * as Y from 'yjs'
import type { Files } from '../settings.js'

export type Entry = Y.Text | Uint8Array

export const entriesOf = (doc: Y.Doc): Y.Map<Entry> => doc.getMap('files')

/** A path stays inside its folder, and every system can have a file of that name. */
export const isPath = (path: string): boolean =>
  path.length <= 200 && path.split('/').every((name) => /^[^\p{Cc}\\:*?"<>|]*[^\p{Cc}\\:*?"<>|. ]$/u.test(name))

/** A document can hold anything, and whoever shares it may have put it there. Only these are files. */
export const fileEntriesOf = (doc: Y.Doc): readonly (readonly [string, Entry])[] =>
  [...entriesOf(doc)].filter(
    ([path, entry]) => isPath(path) && (entry instanceof Y.Text || entry instanceof Uint8Array),
  )

export const contentOf = (entry: Entry): string | Uint8Array => (entry instanceof Y.Text ? entry.toJSON() : entry)

export const filesOf = (doc: Y.Doc): Files =>
  new Map(fileEntriesOf(doc).map(([path, entry]) => [path, contentOf(entry)]))

/** A new document with these updates. It keeps nothing that they delete. */
export function docFrom(updates: readonly Uint8Array[]): Y.Doc {
  const doc = new Y.Doc()
  doc.transact(() => updates.forEach((update) => Y.applyUpdate(doc, update)))
  return doc
}

/** `path`, or if that is taken the first that is not among cat-2.png, cat-3.png and so on. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  let free = path
  for (let number = 2; isTaken(free); number++) free = path.replace(/(\.[^/]*)?$/, `-${number}$1`)
  return free
}

/** Whether a file is named as one that the editor keeps as text. */
export const isTextName = (path: string): boolean =>
  /\.([mc]?[jt]sx?|json|md|txt|[ct]sv|ya?ml|svg|html|css)$/i.test(path)
