import type { Sql } from './database.js'

/** The console's; the saved tables'; and the one that servers show to each other. */
export type KeyName = 'console' | 'table' | 'servers'

/** The key that the database has under a name. If it has none, that is `first` from now on. */
export async function keyIn(sql: Sql, name: KeyName, first: string): Promise<string> {
  const [row] = await sql.query<{ value: string }>(
    `insert into teachpack.keys as k values ($1, $2) on conflict (name) do update set value = k.value returning value`,
    [name, first],
  )
  return row?.value ?? first
}
