import { parseJson } from '../../core/protocol/message.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { Entry, Header, JOURNAL_VERSION, sumOfLine } from './format.js'
import type { StoredJournal } from './store.js'

/** How far a journal has been read: its whole lines, their length in bytes, and the last one's checksum. */
export interface Position {
  lines: number
  bytes: number
  sum: number
}

export const BEGINNING: Readonly<Position> = { lines: 0, bytes: 0, sum: 0 }

export interface JournalReader {
  readonly header: Header
  /** The entries, read as they are asked for. A damaged line throws a PlainError; a torn last one is passed over. */
  entries(from?: Readonly<Position>): Generator<Entry, void>
  /** Whether the journal is undamaged as far as `place`, and has the same lines as when it was there. It yields at each line. */
  reaches(place: Readonly<Position>): Generator<void, boolean>
  /** Moves on as `entries` does. */
  readonly position: Readonly<Position>
}

/** Opens a journal. It gives undefined if not even the header was written whole. */
export function readJournal(stored: StoredJournal): JournalReader | undefined {
  const position: Position = { ...BEGINNING }
  const [first] = linesOf(stored, position)
  if (first === undefined) return undefined
  const header = parseJson(first) as { teachpack?: unknown; version?: unknown } | undefined
  if (header?.teachpack !== 'journal') throw new PlainError('line 1 is not the header of a journal')
  if (header.version !== 1 && header.version !== JOURNAL_VERSION) {
    throw new PlainError(
      `it has version ${show(header.version)}, and this teachpack reads versions 1 and ${JOURNAL_VERSION}`,
    )
  }
  if (!Header.is(header) || sumOfLine(first, 0) === undefined) throw new PlainError('line 1 is damaged')

  function* entries(from = BEGINNING): Generator<Entry, void> {
    Object.assign(position, from)
    for (const line of linesOf(stored, position)) {
      const sum = sumOfLine(line, position.sum)
      const entry = parseJson(line)
      position.lines++
      if (sum === undefined || !(position.lines === 1 || Entry.is(entry)))
        throw new PlainError(`line ${position.lines} is damaged`)
      position.sum = sum
      if (position.lines > 1) yield entry as Entry
    }
  }
  return { header, entries, position, reaches: (place) => reaches(stored, place) }
}

function* reaches(stored: StoredJournal, place: Readonly<Position>): Generator<void, boolean> {
  const position = { ...BEGINNING }
  let sum: number | undefined = 0
  for (const line of linesOf(stored, position)) {
    sum = sumOfLine(line, sum)
    if (sum === undefined || position.bytes >= place.bytes) break
    yield
  }
  return position.bytes === place.bytes && sum === place.sum
}

/** Whether a journal has just so many bytes. */
export const endsAt = (stored: StoredJournal, { bytes }: Position): boolean => stored.read(bytes - 1, 2).length === 1

const NEWLINE = 10
const utf8 = new TextDecoder('utf-8', { ignoreBOM: true })

/** The whole lines of a journal. It holds nothing open, so a reader can be left unfinished. */
function* linesOf(stored: StoredJournal, position: Position): Generator<string, void> {
  for (let length = 64 * 1024; ;) {
    const piece = stored.read(position.bytes, length)
    const lines = utf8.decode(piece).split('\n').slice(0, -1)
    let start = 0
    for (const line of lines) {
      const next = piece.indexOf(NEWLINE, start) + 1
      position.bytes += next - start
      start = next
      yield line
    }
    if (lines.length === 0 && piece.length < length) return
    if (lines.length === 0) length *= 2
  }
}
