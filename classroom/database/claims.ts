// A claim says which server sees to something. Whoever asks first has it, and it ends with that server's lease.
import type { Sql } from './database.js'

/** A project; a published game, by its tag; a name for a room; a task that runs alone; a game's newcomers. */
export type Topic = 'project' | 'published' | 'name' | 'task' | 'newcomers'

/** Gives the server that has a claim. If none has, that is `server`. */
export async function claim(sql: Sql, topic: Topic, key: string, server: string): Promise<string> {
  const [row] = await sql.query<{ owner: string }>(
    `insert into teachpack.claims (topic, key, owner) values ($1, $2, $3)
     on conflict (topic, key) do update set used = now() returning owner`,
    [topic, key, server],
  )
  return row?.owner ?? server
}

export async function release(sql: Sql, topic: Topic, key: string, server: string): Promise<void> {
  await sql.query('delete from teachpack.claims where topic = $1 and key = $2 and owner = $3', [topic, key, server])
}

/**
 * Newcomers who name no room go to one server for as long as they keep coming, so that they meet. After a lull, or
 * after a number that fills rooms of up to six seats, the server is chosen anew.
 */
const IS_IN_USE = "c.used > now() - interval '5 seconds' and c.uses < 600"

/** The server that a game's newcomers are going to just now, if there is one. */
export async function followNewcomers(sql: Sql, game: string): Promise<string | undefined> {
  const [row] = await sql.query<{ owner: string }>(
    `update teachpack.claims c set used = now(), uses = uses + 1
     where topic = 'newcomers' and key = $1 and ${IS_IN_USE} returning owner`,
    [game],
  )
  return row?.owner
}

/** Sends a game's newcomers to `server`, unless another has just been chosen. Gives the one that they go to. */
export async function leadNewcomers(sql: Sql, game: string, server: string): Promise<string> {
  const [row] = await sql.query<{ owner: string }>(
    `insert into teachpack.claims as c (topic, key, owner, uses) values ('newcomers', $1, $2, 1)
     on conflict (topic, key) do update set used = now(),
       owner = case when ${IS_IN_USE} then c.owner else excluded.owner end,
       uses = case when ${IS_IN_USE} then c.uses + 1 else 1 end
     returning owner`,
    [game, server],
  )
  return row?.owner ?? server
}
