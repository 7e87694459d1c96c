// Rooms and who is in them, a page at a time.
import { iworldName } from '../../core/protocol/iworld.js'
import { nameKey } from '../../core/text/names.js'
import type { Headcount, Overview, Presence, RoomCard, RoomStatus } from './api.js'
import type { RoomLog, Visitor } from './room-log.js'

/** A page holds this many rooms. They share `names` among them, but each may list at least `namesEach`. */
const PAGE = { rooms: 160, names: 600, namesEach: 8, away: 40 }

/** Those who are away come first, since they are the ones to help. */
const ORDER: readonly Presence[] = ['away', 'connected', 'left']

export function headcountOf(logs: readonly RoomLog[]): Headcount {
  const headcount = { connected: 0, away: 0, left: 0 }
  for (const log of logs) {
    const present = log.room?.moment().worlds ?? new Set()
    for (const world of present) headcount[log.presenceOf(world)]++
    headcount.left += Math.max(0, log.visitors.size - present.size)
  }
  return headcount
}

export function whoIsAway(logs: readonly RoomLog[]): Overview['away'] {
  const awayFrom = (log: RoomLog): Overview['away'] =>
    [...(log.room?.moment().worlds ?? [])]
      .filter((world) => log.presenceOf(world) === 'away')
      .map((world) => ({ world, name: iworldName(world), roomId: log.id }))
  return logs.flatMap(awayFrom).slice(0, PAGE.away)
}

/** One page of the rooms that have `search` in their name, their code or the name of a visitor. */
export function pageOfRooms(
  logs: readonly RoomLog[],
  search: string,
  wantedPage: number,
): Pick<Overview, 'rooms' | 'page' | 'pages'> {
  const key = nameKey(search)
  const found = logs.filter((log) => isCalled(log, key) || visitorsCalled(log, key).length > 0)
  const pages = Math.max(1, Math.ceil(found.length / PAGE.rooms))
  const page = Math.min(Math.max(wantedPage, 1), pages)
  const shown = found.slice((page - 1) * PAGE.rooms, page * PAGE.rooms)
  const most = Math.max(PAGE.namesEach, Math.floor(PAGE.names / shown.length))
  return { page, pages, rooms: shown.map((log) => cardOf(log, isCalled(log, key) ? '' : search, most)) }
}

/** A room, with at most `most` of the visitors who have `search` in their names. */
export function cardOf(log: RoomLog, search: string, most = PAGE.names): RoomCard {
  const { game, room: name, code } = log.header
  const visitors = visitorsCalled(log, nameKey(search))
  const people = ORDER.flatMap((presence) =>
    visitors
      .filter(({ world }) => log.presenceOf(world) === presence)
      .slice(0, most)
      .map(({ world }) => ({ world, name: iworldName(world), presence })),
  ).slice(0, most)
  const more = visitors.length - people.length
  return {
    id: log.id,
    game,
    name,
    code,
    status: statusOf(log),
    headcount: headcountOf([log]),
    people,
    more,
  }
}

function statusOf({ room }: RoomLog): RoomStatus {
  if (room === undefined || room.hasEnded) return 'ended'
  if (room.storeTrouble !== undefined) return 'waiting'
  if (room.isPaused) return 'paused'
  return room.moment().worlds.size === 0 ? 'sleeping' : 'running'
}

const isCalled = ({ header }: RoomLog, key: string): boolean =>
  key === '' || [header.code, header.room ?? ''].some((name) => nameKey(name).includes(key))

const visitorsCalled = ({ visitors }: RoomLog, key: string): readonly Visitor[] =>
  [...visitors.values()].filter((visitor) => visitor.key.includes(key))
