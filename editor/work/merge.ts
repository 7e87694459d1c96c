// Brings in what was done elsewhere while this browser was away.
import * as Y from 'yjs'
import { entriesOf, fileEntriesOf, freePath } from '../project/document.js'

/**
 * Yjs merges edits to a text, but a text that was deleted or renamed elsewhere takes its edits with it. So each text
 * that has edits which the server had not seen is written back if it vanishes. `vector` says what the server had seen.
 */
export function mergeInto(doc: Y.Doc, update: Uint8Array, vector: Uint8Array, origin: unknown): void {
  const seen = Y.decodeStateVector(vector)
  const isUnseen = ({ id, length, deleted }: Y.Item): boolean =>
    !deleted && id.clock + length > (seen.get(id.client) ?? 0)
  const edited = fileEntriesOf(doc).flatMap(([path, entry]) =>
    entry instanceof Y.Text && Y.getTypeChildren(entry).some(isUnseen) ? [{ path, entry, text: entry.toJSON() }] : [],
  )
  Y.applyUpdate(doc, update, origin)
  const entries = entriesOf(doc)
  for (const { path, entry, text } of edited)
    if (entries.get(path) !== entry)
      entries.set(
        freePath(path, (each) => entries.has(each)),
        new Y.Text(text),
      )
}
