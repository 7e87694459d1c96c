// The check of a copy: both sides are read in full, and compared.
import { createHash } from 'node:crypto'
import { type Contents, type KeptJournal, KEY_NAMES, KEY_WORDS, pathOf } from './contents.js'

/** Some disks keep a file's time only to within this many milliseconds. */
const COARSEST_TIME = 2000

/** What the original has. */
export interface Counts {
  readonly journals: number
  readonly companions: number
  /** Of the journals and their companions. */
  readonly bytes: number
  readonly records: number
  readonly keys: number
}

export interface Comparison {
  readonly counts: Counts
  /** Half a sentence each. */
  readonly differences: readonly string[]
}

export async function compare(original: Contents, copy: Contents): Promise<Comparison> {
  const [ours, theirs] = [await summaryOf(original), await summaryOf(copy)]
  const differences: string[] = []
  for (const [what, hash] of ours.hashes) {
    if (!theirs.hashes.has(what)) differences.push(`${what} is missing`)
    else if (theirs.hashes.get(what) !== hash) differences.push(`${what} differs`)
  }
  for (const what of theirs.hashes.keys()) if (!ours.hashes.has(what)) differences.push(`${what} is only in the copy`)

  const copies = new Map(copy.journals.map((journal) => [pathOf(journal), journal]))
  for (const journal of original.journals)
    if (Math.abs(timeOf(journal) - timeOf(copies.get(pathOf(journal)) ?? journal)) > COARSEST_TIME)
      differences.push(`the time of ${pathOf(journal)} differs`)

  // Where the original has no key, a database keeps its own.
  const keys = KEY_NAMES.filter((name) => original.keys[name] !== undefined)
  for (const name of keys) if (copy.keys[name] !== original.keys[name]) differences.push(`${KEY_WORDS[name]} differs`)

  const { journals, records } = original
  const companions = journals.flatMap((journal) => journal.companions).length
  return {
    differences,
    counts: { journals: journals.length, companions, bytes: ours.bytes, records: records.length, keys: keys.length },
  }
}

const timeOf = ({ ended }: KeptJournal): number => ended?.getTime() ?? 0

/** A hash of each journal, companion and record, by the words for it. */
async function summaryOf({ journals, records }: Contents): Promise<{ hashes: Map<string, string>; bytes: number }> {
  const hashes = new Map<string, string>()
  let bytes = 0
  for (const journal of journals) {
    for (const part of ['journal' as const, ...journal.companions]) {
      const hash = createHash('sha256')
      for await (const piece of journal.read(part)) {
        hash.update(piece)
        bytes += piece.length
      }
      hashes.set(`the ${part === 'journal' ? part : `${part} file of`} ${pathOf(journal)}`, hash.digest('base64'))
    }
  }
  for (const record of records) {
    const hash = createHash('sha256')
    for (const entry of await record.read()) hash.update(`${JSON.stringify(entry)}\n`)
    hashes.set(`the record ${record.key.join('/')}`, hash.digest('base64'))
  }
  return { hashes, bytes }
}
