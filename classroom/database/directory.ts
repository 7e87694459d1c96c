// Where the rooms of the instructor's games are, and which have no owner.
import { nameKey } from '../../core/text/names.js'
import { LOOK_BACK } from '../../universe/journal/store.js'
import { roomKey } from './batch.js'
import type { Sql } from './database.js'
import type { Holder } from './working-copy.js'

export interface RoomRow {
  readonly game: string
  /** In lower case. */
  readonly code: string
  /** Null while it has no owner, or its owner is still fetching it. */
  readonly server: string | null
}

const ROOM = 'j.game, j.code, case when j.is_loaded then j.owner end as server'
const GOES_ON = "j.published = '' and j.folder = 'rooms'"

/** A journal needs an owner for as long as the console shows its room. */
const LATELY = `now() - interval '${LOOK_BACK} milliseconds'`

/** No text that the database would refuse is a code. */
const codeKey = (typed: string): string => /^[a-z]+$/.exec(nameKey(typed))?.[0] ?? '-'

/** The room of the world whose token has this hash. */
export async function roomWithToken(sql: Sql, token: string): Promise<RoomRow | undefined> {
  const [room] = await sql.query<RoomRow>(
    `select ${ROOM} from teachpack.members m join teachpack.journals j using (game, code)
     where m.token = $1 and ${GOES_ON} order by j.name limit 1`,
    [token],
  )
  return room
}

/** The rooms, of any game, that have this name or this code. Of two that have both, the newer is first. */
export function roomsCalled(sql: Sql, typed: string): Promise<readonly (RoomRow & { readonly isByName: boolean })[]> {
  return sql.query(
    `select ${ROOM}, j.code <> $2 as "isByName" from teachpack.journals j
     where ${GOES_ON} and (j.room = decode($1, 'hex') or j.code = $2) order by j.name desc`,
    [roomKey(typed), codeKey(typed)],
  )
}

export const roomWithCode = async (sql: Sql, typed: string): Promise<RoomRow | undefined> =>
  (await roomsCalled(sql, typed)).find(({ isByName }) => !isByName)

/** The last room to have had this code, of those that ended lately and whose server still knows them. */
export async function endedWithCode(sql: Sql, typed: string): Promise<RoomRow | undefined> {
  const [room] = await sql.query<RoomRow>(
    `select ${ROOM} from teachpack.journals j
     where j.published = '' and j.code = $1 and j.owner is not null order by j.ended desc limit 1`,
    [codeKey(typed)],
  )
  return room
}

/** The rooms that may be keeping a place for somebody: the one that they were last in, and then any with no name. */
export function roomsThatMayWait(
  sql: Sql,
  game: string,
  secret: string,
  lastRoom: string,
): Promise<readonly RoomRow[]> {
  return sql.query(
    `select ${ROOM} from teachpack.journals j
     where ${GOES_ON} and j.game = $1 and j.code = any (array(select code from teachpack.members where secret = $2) || $3::text)
       and (j.code = $3 or j.room is null)
     order by j.code = $3 desc, j.name desc`,
    [game, secret, codeKey(lastRoom)],
  )
}

/** Whether a room with no name is on its way from one server to another. Somebody may be waiting in it. */
export async function isUnnamedRoomMoving(sql: Sql, game: string): Promise<boolean> {
  const rows = await sql.query(
    `select from teachpack.journals j
     where ${GOES_ON} and j.game = $1 and j.room is null and (j.owner is null or not j.is_loaded) limit 1`,
    [game],
  )
  return rows.length > 0
}

/** The codes of all rooms that go on. */
export async function codesInUse(sql: Sql): Promise<readonly string[]> {
  const rows = await sql.query<{ code: string }>(
    `select upper(j.code) as code from teachpack.journals j where ${GOES_ON}`,
  )
  return rows.map(({ code }) => code)
}

/**
 * Takes over some of a game's journals that have no owner, and says how many. Rooms whose codes are `wanted` are first,
 * and those that have ended are last. A journal is left to a server that has the code which wrote it, if there is one.
 */
export async function takeOver(
  sql: Sql,
  { server, game, edition }: Holder,
  most: number,
  wanted: readonly string[] = [],
): Promise<number> {
  const rows = await sql.query(
    `update teachpack.journals set owner = $1, is_loaded = false where id in (
       select id from teachpack.journals j where owner is null and published = '' and game = $2 and ended > ${LATELY}
         and (edition = $3 or not exists (select from teachpack.servers s where s.games ->> $2 = j.edition))
       order by code = any ($5) desc, ended desc, name desc limit $4 for update skip locked)
     returning id`,
    [server, game, edition, most, wanted],
  )
  return rows.length
}

/** Leaves some journals to other servers. The server must not be writing to them. */
export async function letGo(sql: Sql, server: string, ids: readonly string[]): Promise<void> {
  await sql.query('update teachpack.journals set owner = null where owner = $1 and id = any ($2)', [server, ids])
}

/** Forgets what is needed only for a while. */
export async function tidy(sql: Sql, server: string): Promise<void> {
  await sql.query(`update teachpack.journals set owner = null where owner = $1 and ended < ${LATELY}`, [server])
  // By now there is a journal under the name, or there will be none.
  await sql.query(
    "delete from teachpack.claims where owner = $1 and topic = 'name' and used < now() - interval '1 minute'",
    [server],
  )
  await sql.query("delete from teachpack.writes where made < now() - interval '10 minutes'")
}

/** Takes over the rooms of one version of a published game. The server must have the game's claim. */
export async function takeOverPublished(sql: Sql, server: string, published: string): Promise<void> {
  await sql.query(
    "update teachpack.journals set owner = $1 where published = $2 and folder = 'rooms' and owner is null",
    [server, published],
  )
}

export async function erasePublished(sql: Sql, published: string): Promise<void> {
  await sql.query('delete from teachpack.journals where published = $1', [published])
}
