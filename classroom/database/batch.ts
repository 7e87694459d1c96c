// Changes to journals that are stored together, as the arguments of teachpack.store_batch.
import { createHash, randomUUID } from 'node:crypto'
import { parseJson } from '../../core/protocol/message.js'
import { nameKey } from '../../core/text/names.js'
import type { SavedRoster } from '../../universe/journal/checkpoint.js'
import { Entry, Header } from '../../universe/journal/format.js'
import type { Part } from '../store/mirror.js'

/** What the database knows a journal by, and finds it by. */
export interface JournalRow {
  readonly id: string
  /** The version of the published game that it is of, or else ''. */
  readonly published: string
  readonly name: string
  readonly game: string
  /** As `nameKey` gives it. */
  readonly code: string
  /** Stands for the code that last wrote to it. */
  readonly edition: string | null
}

/** A room's name as it is looked up, in hexadecimal. Any text at all may be asked for. */
export const roomKey = (name: string): string => createHash('sha256').update(nameKey(name)).digest('hex')

const JOIN = '{"type":"new",'

interface Piece {
  readonly id: string
  readonly part: Part
  start: number
  chunks: Buffer[]
  cut?: number
}

export class Batch {
  /** How much has been written to it. */
  bytes = 0
  private readonly pieces = new Map<string, Piece>()
  private others: Partial<Record<'made' | 'cut' | 'joined' | 'edited' | 'moved' | 'discarded', object[]>> | undefined

  /** A new journal, which begins with the line `first`. One that is no header leaves it a journal of no game. */
  make(journal: Pick<JournalRow, 'published' | 'name' | 'edition'>, first: string): JournalRow {
    const line = parseJson(first)
    const { game = '', code = '', room = null, from }: Partial<Header> = Header.is(line) ? line : {}
    const row = { ...journal, id: randomUUID(), game, code: nameKey(code) }
    this.add('made', { ...row, room: room === null ? null : roomKey(room) })
    for (const member of (from?.roster as SavedRoster | undefined)?.members ?? []) this.join(row, member)
    return row
  }

  /** Adds whole lines to the end of a journal or a companion, which is at byte `start`. */
  write(row: JournalRow, part: Part, start: number, bytes: Buffer): void {
    const piece = this.pieceOf(row, part, start)
    piece.chunks.push(bytes)
    this.bytes += bytes.length
    if (part !== 'journal' || !bytes.includes(JOIN)) return
    for (const line of bytes.toString().split('\n')) {
      const entry = line.startsWith(JOIN) ? parseJson(line) : undefined
      if (Entry.is(entry) && entry.type === 'new') this.join(row, entry)
    }
  }

  cut(row: JournalRow, part: Part, length: number): void {
    const piece = this.pieceOf(row, part, length)
    piece.chunks = [Buffer.concat(piece.chunks).subarray(0, Math.max(length - piece.start, 0))]
    piece.start = Math.min(piece.start, length)
    piece.cut = piece.start
  }

  setEdition({ id }: JournalRow, edition: string | null): void {
    this.add('edited', { id, edition })
  }

  move({ id, game, code }: JournalRow, folder: 'ended' | 'set-aside'): void {
    this.add('moved', { id, game, code, folder })
  }

  discard({ id }: JournalRow): void {
    this.add('discarded', { id })
  }

  /** The statement that stores it as a server's commit of this number. It answers with `stored`. Ask for it once. */
  statement(server: string, number: number): readonly [text: string, values: readonly unknown[]] {
    let end = 0
    const written = [...this.pieces.values()].flatMap(({ id, part, start, chunks, cut }) => {
      if (cut !== undefined) this.add('cut', { id, part, length: cut })
      const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0)
      return length === 0 ? [] : { id, part, start, chunks, length, at: (end += length) - length }
    })
    const columns = (['id', 'part', 'start', 'at', 'length'] as const).map((key) => written.map((each) => each[key]))
    const blob = Buffer.concat(written.flatMap(({ chunks }) => chunks))
    return [
      'select teachpack.store_batch($1, $2, $3, $4, $5, $6, $7, $8, $9) as stored',
      [server, number, ...columns, blob, this.others && JSON.stringify(this.others)],
    ]
  }

  /** A world that comes back may not say which room it was in. All rooms of a published game are on one server. */
  private join(row: JournalRow, { token, secret }: Readonly<Record<'token' | 'secret', string | null>>): void {
    if (typeof token === 'string' && row.published === '')
      this.add('joined', { token, secret, game: row.game, code: row.code })
  }

  private pieceOf({ id }: JournalRow, part: Part, start: number): Piece {
    const piece = this.pieces.get(id + part) ?? { id, part, start, chunks: [] }
    this.pieces.set(id + part, piece)
    return piece
  }

  private add(kind: keyof NonNullable<Batch['others']>, row: object): void {
    ;((this.others ??= {})[kind] ??= []).push(row)
  }
}
