// Rooms and who is in them, a page at a time.
import { iworldName } from '../../core/protocol/iworld.js'
import { nameKey } from '../../core/text/names.js'
import type { Headcount, Overview, Presence, RoomCard, RoomStatus } from './api.js'
import type { Logbook, Visitor } from './room-log.js'

/** A page holds this many rooms. They share `names` among them, but each may list at least `namesEach`. */
const PAGE = { rooms: 160, names: 600, namesEach: 8, away: 40 }

/** Those who are away come first, since they are the ones to help. */
const ORDER: readonly Presence[] = ['away', 'connected', 'left']

export function headcountOf(logbooks: readonly Logbook[]): Headcount {
  const headcount = { connected: 0, away: 0, left: 0 }
  for (const logbook of logbooks) {
    const present = logbook.room?.moment().worlds ?? new Set()
    for (const world of present) headcount[logbook.presenceOf(world)]++
    headcount.left += Math.max(0, logbook.visitors.size - present.size)
  }
  return headcount
}

export function whoIsAway(logbooks: readonly Logbook[]): Overview['away'] {
  const awayFrom = (logbook: Logbook): Overview['away'] =>
    [...(logbook.room?.moment().worlds ?? [])]
      .filter((world) => logbook.presenceOf(world) === 'away')
      .map((world) => ({ world, name: iworldName(world), roomId: logbook.id }))
  return logbooks.flatMap(awayFrom).slice(0, PAGE.away)
}

/** One page of the rooms that have `search` in their name, their code or the name of a visitor. */
export function pageOfRooms(
  logbooks: readonly Logbook[],
  search: string,
  wantedPage: number,
): Pick<Overview, 'rooms' | 'page' | 'pages'> {
  const key = nameKey(search)
  const found = logbooks.filter((logbook) => isCalled(logbook, key) || visitorsCalled(logbook, key).length > 0)
  const pages = Math.max(1, Math.ceil(found.length / PAGE.rooms))
  const page = Math.min(Math.max(wantedPage, 1), pages)
  const shown = found.slice((page - 1) * PAGE.rooms, page * PAGE.rooms)
  const most = Math.max(PAGE.namesEach, Math.floor(PAGE.names / shown.length))
  return { page, pages, rooms: shown.map((logbook) => cardOf(logbook, isCalled(logbook, key) ? '' : search, most)) }
}

/** A room, with at most `most` of the visitors who have `search` in their names. */
export function cardOf(logbook: Logbook, search: string, most = PAGE.names): RoomCard {
  const { game, room: name, code } = logbook.header
  const visitors = visitorsCalled(logbook, nameKey(search))
  const people = ORDER.flatMap((presence) =>
    visitors
      .filter(({ world }) => logbook.presenceOf(world) === presence)
      .slice(0, most)
      .map(({ world }) => ({ world, name: iworldName(world), presence })),
  ).slice(0, most)
  const more = visitors.length - people.length
  return {
    id: logbook.id,
    game,
    name,
    code,
    status: statusOf(logbook),
    headcount: headcountOf([logbook]),
    people,
    more,
  }
}

function statusOf({ room }: Logbook): RoomStatus {
  if (room === undefined || room.hasEnded) return 'ended'
  if (room.diskTrouble !== undefined) return 'waiting'
  if (room.isPaused) return 'paused'
  return room.moment().worlds.size === 0 ? 'sleeping' : 'running'
}

const isCalled = ({ header }: Logbook, key: string): boolean =>
  key === '' || [header.code, header.room ?? ''].some((name) => nameKey(name).includes(key))

const visitorsCalled = ({ visitors }: Logbook, key: string): readonly Visitor[] =>
  [...visitors.values()].filter((visitor) => visitor.key.includes(key))
