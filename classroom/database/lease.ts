// A server's lease is its row in teachpack.servers. It renews that, and deletes the rows of those who no longer do.
// Only the database's clock counts, and no server's belief: whatever is written is checked against the row.
import { randomUUID } from 'node:crypto'
import { PlainError } from '../../core/text/plain-error.js'
import type { Sql } from './database.js'

export const LEASE_SECONDS = 5

/** Each server has a slot, which keeps the codes that it gives out apart from those of the others. */
export const MOST_SERVERS = 64

export interface ServerRow {
  readonly id: string
  /** Where the others reach it: a host and a port. */
  readonly address: string
  /** The edition of each game that it hosts. */
  readonly games: Readonly<Record<string, string>>
}

export interface Lease {
  readonly id: string
  readonly slot: number
}

export async function takeLease(sql: Sql, { address, games }: Omit<ServerRow, 'id'>): Promise<Lease> {
  const [lease] = await sql.query<Lease>(
    `insert into teachpack.servers (id, slot, address, games)
     select $1, slot, $2, $3 from generate_series(0, ${MOST_SERVERS - 1}) as slot
     where slot not in (select slot from teachpack.servers) order by random() limit 1
     on conflict (slot) do nothing returning id, slot`,
    [randomUUID(), address, games],
  )
  if (lease !== undefined) return lease
  await endExpired(sql)
  if ((await sql.query('select from teachpack.servers')).length < MOST_SERVERS)
    return takeLease(sql, { address, games })
  throw new PlainError(`One database takes at most ${MOST_SERVERS} servers, and this one has them.`)
}

export interface Renewal {
  readonly servers: readonly ServerRow[]
  readonly isHeld: boolean
  readonly hasExpired: boolean
}

/** Renews a lease if it is still held, and gives all the servers. */
export async function renew(sql: Sql, id: string, { address, games }: Omit<ServerRow, 'id'>): Promise<Renewal> {
  const rows = await sql.query<ServerRow & { isOld: boolean; isRenewed: boolean }>(
    `with renewed as (update teachpack.servers set seen = now(), games = $2, address = $3 where id = $1 returning id)
     select id, address, games, ${EXPIRED} as "isOld", id in (select id from renewed) as "isRenewed"
     from teachpack.servers order by slot`,
    [id, games, address],
  )
  return {
    servers: rows.map(({ id, address, games }) => ({ id, address, games })),
    isHeld: rows.some(({ isRenewed }) => isRenewed),
    hasExpired: rows.some(({ isOld, isRenewed }) => isOld && !isRenewed),
  }
}

const EXPIRED = `seen < now() - interval '${LEASE_SECONDS} seconds'`

/** Gives the addresses of those whose leases it ended. One that is in the middle of a write is not waited for. */
export async function endExpired(sql: Sql): Promise<readonly string[]> {
  const rows = await sql.query<{
    address: string
  }>(`delete from teachpack.servers where id in (select id from teachpack.servers where ${EXPIRED} for update skip locked)
     returning address`)
  return rows.map(({ address }) => address)
}

export const countLeases = async (sql: Sql): Promise<number> =>
  (await sql.query(`select from teachpack.servers where not ${EXPIRED}`)).length

export async function giveUp(sql: Sql, id: string): Promise<void> {
  await sql.query('delete from teachpack.servers where id = $1', [id])
}
