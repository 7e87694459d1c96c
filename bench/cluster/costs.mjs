// What a move, a save and a join cost: with a data folder, and on PostgreSQL with one server and with three.
import { setTimeout as sleep } from 'node:timers/promises'
import { BATCH_MS, seatTypist, typeTogether } from '../editor/typists.mjs'
import { join } from '../network/clients/teachpack.mjs'
import { Crowd } from '../network/crowd.mjs'
import { SEATS } from '../network/games/rules.mjs'
import { startTeachpack } from '../network/processes.mjs'
import { median, percentile } from '../network/statistics.mjs'
import { addTables, closedLoop, openLoop } from '../network/workloads.mjs'
import { startDatabase, untilLinked } from './services.mjs'
import { COUNTS_STATEMENTS, sum, usage } from './usage.mjs'

const TABLES = 50
const LATER_TABLES = 100
const TYPISTS = 99
/** The set-ups take this many turns at each load, so that all meet the same conditions. */
const TURNS = 3
/** Two whole intervals between pings. */
const QUIET_SECONDS = 5

const SETUPS = [
  { title: 'data folder', count: 1 },
  { title: '1 on PostgreSQL', count: 1, hasDatabase: true },
  { title: '3 on PostgreSQL', count: 3, hasDatabase: true },
]

/** Each has a PostgreSQL of its own, so that the CPU is all its own. */
async function start({ count, hasDatabase }) {
  const database = hasDatabase ? await startDatabase([COUNTS_STATEMENTS]) : undefined
  await database?.query('create extension pg_stat_statements')
  const flags = hasDatabase ? ['--database', database.address] : []
  const servers = await Promise.all(Array.from({ length: count }, () => startTeachpack('tables', flags)))
  if (hasDatabase) await untilLinked(servers)
  // A room opens on the server of its first seat, so rooms are spread as evenly as connections.
  const portOf = (room, seat) => servers[(Number(room.split('-')[1]) + seat) % count].port
  const crowd = new Crowd((room, seat, receive) =>
    join({ port: portOf(room, seat), game: 'tables', room, seat }, receive),
  )
  return { servers, database, crowd }
}

async function stop({ servers, database, crowd }) {
  for (const { players } of crowd.rooms) for (const { client } of players) client.cut()
  await Promise.all(servers.map((server) => server.kill()))
  await database?.stop()
}

/** `load` does some work, and gives how many milliseconds each piece of it took. The sums are over all turns. */
async function inTurns(setups, load, turns = TURNS) {
  const all = setups.map(() => ({ uses: [], times: [] }))
  for (let turn = 0; turn < turns; turn++)
    for (const [at, setup] of setups.entries())
      all[at].uses.push(await usage(setup, async () => all[at].times.push(await load(setup))))
  return all.map(({ uses, times }) => ({
    ...Object.fromEntries(Object.keys(uses[0]).map((name) => [name, sum(uses.map((used) => used[name]))])),
    connections: uses.at(-1).connections,
    times: times.flat(),
  }))
}

const forEachServer = ({ statements, commits, connections, seconds }, count) => ({
  'statements a second, for each server': statements / seconds / count,
  'commits a second, for each server': commits / seconds / count,
  'connections, for each server': connections / count,
})

const forEachPiece = (piece) => (used, count) => ({
  [`${piece}s a second`]: used.times.length / used.seconds,
  [`servers' CPU a ${piece}, µs`]: used.serverCpu / used.times.length,
  [`database's CPU a ${piece}, µs`]: used.databaseCpu / used.times.length,
  'round trip, median ms': median(used.times),
  'round trip, p99 ms': percentile(used.times, 0.99),
  ...forEachServer(used, count),
  [`WAL bytes a ${piece}`]: used.wal / used.times.length,
  [`stored bytes a ${piece}`]: used.stored / used.times.length,
})

const atRest = (used, count) => ({
  "servers' CPU, ms a second in all": used.serverCpu / used.seconds / 1000,
  "database's CPU, ms a second": used.databaseCpu / used.seconds / 1000,
  ...forEachServer(used, count),
  'WAL bytes a second, for each server': used.wal / used.seconds / count,
})

const moves =
  (play) =>
  async ({ crowd }) => {
    crowd.reset()
    await play(crowd)
    await crowd.mustSettle()
    return crowd.roundTrips
  }

async function joins({ crowd }) {
  const { join } = crowd
  const times = []
  crowd.join = async (...seat) => {
    const began = performance.now()
    return join(...seat).finally(() => times.push(performance.now() - began))
  }
  await addTables(crowd, TABLES + LATER_TABLES, 10)
  return times
}

/** Gives `print` a heading, the set-ups' titles and the figures of each, for one load after another. */
export async function measureCosts({ rate, seconds }, print) {
  const setups = []
  for (const setup of SETUPS) setups.push(await start(setup))
  const titles = SETUPS.map(({ title }) => title)
  const report = (heading, uses, figuresOf) =>
    print(
      heading,
      titles,
      uses.map((used, at) => figuresOf(used, SETUPS[at].count)),
    )
  const rest = () => Promise.all(setups.map((setup) => usage(setup, () => sleep(QUIET_SECONDS * 1000))))

  // A server that has just started is still tidying up after its compiler.
  await sleep(3000)
  report('Idle, with nobody connected', await rest(), atRest)

  for (const { crowd } of setups) {
    await addTables(crowd, TABLES, 10)
    await closedLoop(crowd, 3)
  }
  const steadily = moves((crowd) => openLoop(crowd, crowd.rooms, rate, seconds / TURNS))
  report(`${TABLES} tables, at a fixed rate`, await inTurns(setups, steadily), forEachPiece('move'))
  const flatOut = moves((crowd) => closedLoop(crowd, seconds / TURNS / 2))
  report(`${TABLES} tables, as fast as they go`, await inTurns(setups, flatOut), forEachPiece('move'))

  for (const setup of setups) {
    const urlOf = (at) => `http://127.0.0.1:${setup.servers[at % setup.servers.length].port}`
    setup.typists = await Promise.all(Array.from({ length: TYPISTS }, (_, at) => seatTypist(urlOf(at))))
  }
  await Promise.all(setups.map(({ typists }) => typeTogether(typists, 4)))
  const typing = ({ typists }) => typeTogether(typists, seconds / 2)
  report(`${TYPISTS} students, saving every ${BATCH_MS} ms`, await inTurns(setups, typing, 1), forEachPiece('save'))

  report(`Joining ${LATER_TABLES} new tables`, await inTurns(setups, joins, 1), forEachPiece('join'))
  report(`Idle, with ${(TABLES + LATER_TABLES) * SEATS} worlds and the students`, await rest(), atRest)
  for (const setup of setups) await stop(setup)
}
