// The roster: a row for each world that has been in each room.
import { iworldName } from '../../core/protocol/iworld.js'
import type { RoomLog } from './room-log.js'

export type Row = readonly string[]

export const COLUMNS: Row = ['name', 'world', 'game', 'room', 'code', 'status', 'joined', 'last active', 'messages']

export function* rowsOf(logs: readonly RoomLog[]): Generator<Row, void> {
  for (const log of logs) {
    const { game, room, code } = log.header
    for (const { world, joined, lastActive, messages } of log.visitors.values()) {
      const times = Number.isFinite(joined) ? [joined, lastActive].map(localTime) : ['', '']
      yield [iworldName(world), world, game, room ?? '', code, log.presenceOf(world), ...times, String(messages)]
    }
  }
}

/** '2031-09-14 10:05:00', by this machine's clock. Spreadsheets read this form as a time. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}
