// The files that the console hands out: a room's journal, and the roster.
import type { ServerResponse } from 'node:http'
import { basename } from 'node:path'
import { pipeline } from 'node:stream/promises'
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
export async function sendJournal(response: ServerResponse, { stored }: RoomLog): Promise<void> {
  const first = pieceOf(stored, 0)
  function* pieces(): Generator<Uint8Array> {
    for (let piece = first, sent = 0; ; piece = pieceOf(stored, (sent += PIECE))) {
      yield piece
      if (piece.length < PIECE) return
    }
  }
  beginDownload(response, basename(stored.location()), 'application/jsonl')
  await send(pieces(), response)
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
export async function sendRoster(response: ServerResponse, logs: readonly RoomLog[], spare: SpareTime): Promise<void> {
  const rows = rowsOf(logs)
  async function* text(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + csvOf([COLUMNS], 'always')
    for (let part = ''; (part = await spare(() => csvOf(take(rows, ROWS_A_TURN), 'always'))) !== '';) yield part
  }
  beginDownload(response, `roster-${localTime(Date.now()).slice(0, 10)}.csv`, 'text/csv')
  await send(text(), response)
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

function beginDownload(response: ServerResponse, name: string, type: string): void {
  response.writeHead(200, {
    'content-type': `${type}; charset=utf-8`,
    'content-disposition': `attachment; filename="${name.replace(/[^\w.+-]/g, '_')}"`,
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  })
}

/** A download that is given up half way is no error of the server's. */
const send = (source: Iterable<unknown> | AsyncIterable<unknown>, response: ServerResponse): Promise<void> =>
  pipeline(source, response).catch(() => {})
