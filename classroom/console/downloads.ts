// The files that the console hands out: a room's journal, and the roster.
import type { Context } from 'hono'
import { BYTE_ORDER_MARK, csvOf } from '../../core/text/csv.js'
import { messageOf } from '../../core/text/show.js'
import type { ConsoleGame } from './console-game.js'
import { COLUMNS, localTime, type Row } from './roster.js'

const PIECE = 256 * 1024

/** Sends the journal as far as it has been written. */
export async function sendJournal(c: Context, game: ConsoleGame, id: string): Promise<Response> {
  const first = await game.ask('journalPiece', id, 0, PIECE)
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (let { bytes } = first, sent = 0; ; { bytes } = await game.ask('journalPiece', id, (sent += PIECE), PIECE)) {
      yield bytes
      if (bytes.length < PIECE) return
    }
  }
  return download(c, first.name, 'application/jsonl', pieces())
}

/** Sends the roster of some games, or of one room: first the rooms that go on, and then those that have ended. */
export async function sendRoster(c: Context, games: readonly ConsoleGame[], id: string | undefined): Promise<Response> {
  const rowsOf = (game: ConsoleGame): Promise<Readonly<Record<'live' | 'ended', readonly Row[]>>> =>
    game.ask('roster', id).catch((error: unknown) => ({
      live: [['', '', game.name, '', '', `Not listed. ${messageOf(error)}`]],
      ended: [],
    }))
  const parts = await Promise.all(games.map(rowsOf))
  const rows = [COLUMNS, ...parts.flatMap(({ live }) => live), ...parts.flatMap(({ ended }) => ended)]
  function* text(): Generator<string> {
    yield BYTE_ORDER_MARK
    for (let at = 0; at < rows.length; at += ROWS_A_PIECE) yield csvOf(rows.slice(at, at + ROWS_A_PIECE), 'always')
  }
  return download(c, `roster-${localTime(Date.now()).slice(0, 10)}.csv`, 'text/csv', text())
}

const ROWS_A_PIECE = 500

/** Each part is asked for only when the last has gone, so a large file is never held whole. */
function download(
  c: Context,
  name: string,
  type: string,
  parts: Iterator<string> | AsyncIterator<Uint8Array>,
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
