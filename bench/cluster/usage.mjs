// What the servers and their database use while some work is done.
import { familySeconds } from '../editor/process-stat.mjs'

/** Counting statements needs this setting, and then `create extension`. */
export const COUNTS_STATEMENTS = 'shared_preload_libraries=pg_stat_statements'

/** A commit is a transaction that wrote something, since only those are given a number. */
const COUNTERS = `select
  (select coalesce(sum(calls), 0) from pg_stat_statements where query not like '%pg_stat_statements%')::float8 as statements,
  pg_snapshot_xmax(pg_current_snapshot())::text::float8 as commits,
  (pg_current_wal_insert_lsn() - '0/0')::float8 as wal,
  (select sum(pg_total_relation_size(relid)) from pg_stat_user_tables where schemaname = 'teachpack')::float8 as stored,
  (select count(*) from pg_stat_activity where application_name = 'teachpack')::float8 as connections`

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** CPU is in microseconds, `wal` and `stored` are bytes, and `connections` are those at the end. */
export async function usage({ servers, database }, work) {
  const counters = async () => (await database?.query(COUNTERS))?.[0]
  const clocks = async () => ({
    serverCpu: sum(await Promise.all(servers.map((server) => server.ask('cpu')))),
    databaseCpu: database && familySeconds(database.pid()) * 1e6,
    seconds: performance.now() / 1000,
  })
  // Reading the counters takes CPU, so the clocks are read inside.
  const before = { ...(await counters()), ...(await clocks()) }
  await work()
  const after = { ...(await clocks()), ...(await counters()) }
  const used = Object.keys(after).map((name) => [name, after[name] - before[name]])
  return { ...Object.fromEntries(used), connections: after.connections }
}
