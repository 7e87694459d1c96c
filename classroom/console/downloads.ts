// The files that the console hands out: a room's journal, and the roster.
import { basename } from 'node:path'
import type { Context } from 'hono'
import { iworldName } from '../../core/protocol/iworld.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { RoomLog } from './room-log.js'
import type { SpareTime } from './spare-time.js'
import { messageOf } from '../../core/text/show.js'
import type { StoredJournal } from '../../universe/journal/store.js'
import { BYTE_ORDER_MARK, csvOf } from '../../core/text/csv.js'

const COLUMNS = ['name', 'world', 'game', 'room', 'code', 'status', 'joined', 'last active', 'messages']

const ROWS_A_TURN = 200

/** Sends the journal as far as it has been written. */
export function sendJournal(c: Context, { stored }: RoomLog): Response {
  const first = pieceOf(stored, 0)
  function* pieces(): Generator<Uint8Array> {
    for (let piece = first, sent = 0; ; piece = pieceOf(stored, (sent += PIECE))) {
      yield piece
      if (piece.length < PIECE) return
    }
  }
  return download(c, basename(stored.location()), 'application/jsonl', pieces())
}

const PIECE = 256 * 1024

function pieceOf(stored: StoredJournal, offset: number): Uint8Array {
  try {
    return stored.read(offset, PIECE)
  } catch (error) {
    throw new PlainError(`The journal cannot be read: ${messageOf(error)}.`)
  }
}

/** Sends a row for each world that has been in each room. */
export function sendRoster(c: Context, logs: readonly RoomLog[], spare: SpareTime): Response {
  const rows = rowsOf(logs)
  async function* text(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + csvOf([COLUMNS], 'always')
    for (let part = ''; (part = await spare(() => csvOf(take(rows, ROWS_A_TURN), 'always'))) !== '';) yield part
  }
  return download(c, `roster-${localTime(Date.now()).slice(0, 10)}.csv`, 'text/csv', text())
}

function* rowsOf(logs: readonly RoomLog[]): Generator<readonly string[], void> {
  for (const log of logs) {
    const { game, room, code } = log.header
    for (const { world, joined, lastActive, messages } of log.visitors.values()) {
      const times = Number.isFinite(joined) ? [joined, lastActive].map(localTime) : ['', '']
      yield [iworldName(world), world, game, room ?? '', code, log.presenceOf(world), ...times, String(messages)]
    }
  }
}

function take<T>(items: Iterator<T, void>, most: number): readonly T[] {
  return Array.from({ length: most }, () => items.next()).flatMap(({ done, value }) => (done ? [] : [value]))
}

/** '2031-09-14 10:05:00', by this machine's clock. Spreadsheets read this form as a time. */
function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

/** Each part is asked for only when the last has gone, so a large file is never held whole. */
function download(
  c: Context,
  name: string,
  type: string,
  parts: Iterator<Uint8Array> | AsyncIterator<string>,
): Response {
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { done, value } = await parts.next()
      if (done) stream.close()
      else stream.enqueue(Buffer.from(value))
    },
  })
  return c.body(body, 200, {
    'content-type': `${type}; charset=utf-8`,
    'content-disposition': `attachment; filename="${name.replace(/[^\w.+-]/g, '_')}"`,
  })
}
