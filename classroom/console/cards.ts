// Rooms and who is in them, a page at a time.
import { iworldName } from '../../core/protocol/iworld.js'
import { type Headcount, type Overview, PAGE, type Presence, type RoomCard, type RoomStatus } from './api.js'
import type { RoomLog, Visitor } from './room-log.js'
import { searchKey } from './search-key.js'

/** Those who are away come first, since they are the ones to help. */
const ORDER: readonly Presence[] = ['away', 'connected', 'left']

export function headcountOf(logs: readonly RoomLog[]): Headcount {
  const headcount = { connected: 0, away: 0, left: 0 }
  for (const log of logs) {
    const present = log.present()
    for (const world of present) headcount[log.presenceOf(world)]++
    headcount.left += Math.max(0, log.visitors.size - present.size)
  }
  return headcount
}

export function whoIsAway(logs: readonly RoomLog[]): Overview['away'] {
  const awayFrom = (log: RoomLog): Overview['away'] =>
    [...log.present()]
      .filter((world) => log.presenceOf(world) === 'away')
      .map((world) => ({ world, name: iworldName(world), roomId: log.id }))
  return logs.flatMap(awayFrom).slice(0, PAGE.away)
}

/** The rooms that have `search` in their name, their code or the name of a visitor. */
export function roomsCalled(logs: readonly RoomLog[], search: string): readonly RoomLog[] {
  const key = searchKey(search)
  return logs.filter((log) => isCalled(log, key) || visitorsCalled(log, key).length > 0)
}

/** The cards of rooms that were found, for a page that has `onPage` rooms in all. */
export function cardsOf(logs: readonly RoomLog[], search: string, onPage: number): readonly RoomCard[] {
  const most = Math.max(PAGE.namesEach, Math.floor(PAGE.names / onPage))
  return logs.map((log) => cardOf(log, isCalled(log, searchKey(search)) ? '' : search, most))
}

/** A room, with at most `most` of the visitors who have `search` in their names. */
export function cardOf(log: RoomLog, search: string, most = PAGE.names): RoomCard {
  const { game, room: name, code } = log.header
  const visitors = visitorsCalled(log, searchKey(search))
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
    trouble: troubleOf(log),
    headcount: headcountOf([log]),
    people,
    more,
  }
}

export function statusOf({ room, storedRoom }: RoomLog): RoomStatus {
  if (storedRoom !== undefined) return storedRoom.phase === 'left' ? 'ended' : storedRoom.phase
  if (room === undefined || room.hasEnded) return 'ended'
  if ((room.hold.storeTrouble ?? room.hold.full) !== undefined) return 'waiting'
  if (room.hold.pause !== undefined) return 'paused'
  if (room.status() !== null) return 'behind'
  return room.moment().worlds.size === 0 ? 'sleeping' : 'running'
}

function troubleOf({ room, storedRoom }: RoomLog): string | undefined {
  const why = storedRoom?.staleness?.why
  return why === undefined ? (room?.status() ?? undefined) : `Its journal no longer replays, because ${why}.`
}

const isCalled = ({ keys }: RoomLog, key: string): boolean => keys.some((each) => each.includes(key))

const visitorsCalled = ({ visitors }: RoomLog, key: string): readonly Visitor[] =>
  [...visitors.values()].filter((visitor) => visitor.key.includes(key))
