// A project as it is stored: the updates that made it, oldest first. Each beginning of that list is a version.
import { fromBase64, toBase64 } from 'lib0/buffer'
import * as Y from 'yjs'
import type { Version } from '../../editor/project/calls.js'
import { docFrom } from '../../editor/project/document.js'

export interface Edit {
  /** Later than that of the edit before. */
  readonly at: number
  readonly update: string
  /** Whether the project as it was before this edit is kept as a version. */
  readonly beginsVersion?: true
}

export const MOST_VERSIONS = 200

export const docAt = (edits: readonly Edit[], time = Infinity): Y.Doc =>
  docFrom(edits.filter(({ at }) => at <= time).map(({ update }) => fromBase64(update)))

export const versionsIn = (edits: readonly Edit[]): readonly Version[] =>
  edits.filter((_, place) => edits[place + 1]?.beginsVersion ?? place === edits.length - 1).map(({ at }) => ({ at }))

export const bytesOf = (edits: readonly Edit[]): number => edits.reduce((sum, { update }) => sum + update.length, 0)

/** What a document gained from `work`, if anything. */
export function changeFrom(doc: Y.Doc, work: () => void): Uint8Array | undefined {
  let change: Uint8Array | undefined
  const hear = (update: Uint8Array): void => void (change = update)
  doc.on('update', hear)
  try {
    doc.transact(work)
  } finally {
    doc.off('update', hear)
  }
  return change
}

/** The same project with one edit for each version. Past `mostBytes`, the oldest versions go. */
export function compacted(edits: readonly Edit[], mostBytes: number): readonly Edit[] {
  let times = thinned(versionsIn(edits).map(({ at }) => at))
  for (;;) {
    const merged = mergedUpTo(times, edits)
    if (times.length <= 1 || bytesOf(merged) <= mostBytes) return merged
    times = times.slice(Math.floor(times.length / 2))
  }
}

/** Versions lie further apart the older they are. The first and the last always stay. */
function thinned(times: readonly number[]): readonly number[] {
  const kept = [...times]
  const newest = times.at(-1) ?? 0
  while (kept.length > MOST_VERSIONS) {
    const gaps = kept.slice(1, -1).map((time, at) => ((kept[at + 2] ?? 0) - (kept[at] ?? 0)) / (newest - time))
    kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1)
  }
  return kept
}

function mergedUpTo(times: readonly number[], edits: readonly Edit[]): readonly Edit[] {
  const doc = new Y.Doc()
  return times.flatMap((at, place) => {
    const own = edits.filter((edit) => edit.at <= at && edit.at > (times[place - 1] ?? -Infinity))
    const change = changeFrom(doc, () => own.forEach(({ update }) => Y.applyUpdate(doc, fromBase64(update))))
    return change === undefined ? [] : [{ at, update: toBase64(change), beginsVersion: true as const }]
  })
}
