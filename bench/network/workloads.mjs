// The workloads. Each warms its server up, measures it, and gives figures by name. See trial.mjs for what it is given.
import { setTimeout as sleep } from 'node:timers/promises'
import { TICKS_A_SECOND } from './games/arena-rules.mjs'
import { SEATS } from './games/rules.mjs'
import { median, percentile } from './statistics.mjs'

const HALL = 300
const MOVES_IN_FLIGHT = 50

/** How long a slow server has to deliver a backlog before the rest is given up, in seconds. */
const PATIENCE = 5

/** A server keeps up with the hall if its last delivery comes within this many milliseconds of the last send. */
const KEEPING_UP = 250

/** Fills `count` tables, `atOnce` of them at a time. */
export async function addTables(crowd, count, atOnce) {
  const fill = async () => {
    while (crowd.rooms.length < count) await crowd.addRoom(SEATS)
  }
  await Promise.all(Array.from({ length: atOnce }, fill))
}

/** Keeps 50 moves in flight. When all 4 players have seen one, the table that has waited longest makes the next. */
export async function closedLoop(crowd, seconds) {
  const idle = [...crowd.rooms]
  let next = 0
  crowd.onRoomSettled = (room) => {
    idle.push(room)
    crowd.move(idle[next++])
  }
  while (next < MOVES_IN_FLIGHT) crowd.move(idle[next++])
  await sleep(seconds * 1000)
  crowd.onRoomSettled = () => {}
  await crowd.mustSettle()
}

/** Sends evenly by the clock, in each room in turn, whether or not the server keeps up. */
export async function openLoop(crowd, rooms, perSecond, seconds) {
  const start = performance.now()
  for (let sent = 0; sent < perSecond * seconds; sent++) {
    const due = start + (sent * 1000) / perSecond
    while (performance.now() < due) await sleep(1)
    crowd.move(rooms[sent % rooms.length], due)
  }
}

/** One move at a time, with a pause after each. */
async function oneByOne(crowd, room, pause, seconds) {
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(pause)) {
    crowd.move(room)
    await crowd.mustSettle()
  }
}

/** The median of each figure over several goes. */
async function medianOf(goes, go) {
  const all = []
  while (all.length < goes) all.push(await go())
  return Object.fromEntries(Object.keys(all[0]).map((name) => [name, median(all.map((each) => each[name]))]))
}

async function tables({ crowd, measure, warmUp, seconds, turns, isSlow }, count = 50) {
  await addTables(crowd, count, isSlow ? 1 : 50)
  await closedLoop(crowd, warmUp)
  return medianOf(turns, async () => {
    const used = await measure(() => closedLoop(crowd, seconds / turns))
    return { ...used, perSecond: (used.delivered * 1000) / used.ms, p99: percentile(crowd.latencies, 0.99) }
  })
}

/** It is measured in one turn, since a server that falls behind does so little by little. */
async function hall({ crowd, measure, warmUp, seconds, isSlow }) {
  const room = await crowd.addRoom(HALL)
  if (!isSlow) {
    await openLoop(crowd, [room], HALL * 2, warmUp)
    await crowd.mustSettle()
  }
  const used = await measure(async () => {
    await openLoop(crowd, [room], HALL * 2, seconds)
    await (isSlow ? crowd.settles(PATIENCE) : crowd.mustSettle())
  })
  if (isSlow && used.undelivered > 0) return { ...used, behind: 1 }
  return { ...used, p99: percentile(crowd.latencies, 0.99), behind: Number(used.ms - seconds * 1000 > KEEPING_UP) }
}

/** `firstMs` is the very first burst, which finds the server's code not yet compiled. */
async function burst({ crowd, measure, warmUp, isSlow }) {
  const room = await crowd.addRoom(HALL)
  const all = () => {
    for (let sent = 0; sent < HALL; sent++) crowd.move(room)
    return isSlow ? crowd.settles(PATIENCE) : crowd.mustSettle()
  }
  if (isSlow) {
    const used = await measure(all)
    return { ...used, ms: (used.ms * HALL * HALL) / (HALL * HALL - used.undelivered) }
  }
  const first = await measure(all)
  for (const warmAt = performance.now() + warmUp * 1000; performance.now() < warmAt;) await all()
  return { ...(await medianOf(5, () => sleep(100).then(() => measure(all)))), firstMs: first.ms }
}

async function quiet({ crowd, measure, warmUp, seconds, turns }) {
  const room = await crowd.addRoom(SEATS)
  await oneByOne(crowd, room, 1, warmUp)
  return medianOf(turns, async () => {
    const used = await measure(() => oneByOne(crowd, room, 5, seconds / turns))
    return { ...used, roundTrip: median(crowd.roundTrips), p99: percentile(crowd.roundTrips, 0.99) }
  })
}

async function joining({ crowd, measure }) {
  const fillRoom = async () => {
    const { ms, serverBusy, loadBusy } = await measure(() => crowd.addRoom(HALL, { atOnce: true }))
    // A move that reaches everyone shows that they all did join.
    crowd.move(crowd.rooms.at(-1))
    await crowd.mustSettle()
    return { ms, serverBusy, loadBusy }
  }
  await fillRoom()
  return medianOf(3, fillRoom)
}

/** The tables workload, spread over many more tables. Memory is what the server has gained since it was empty. */
const growth = (count) => async (trial) => {
  const empty = await trial.server.ask('memory')
  const figures = await tables(trial, count)
  const full = await trial.server.ask('memory')
  const kilobytesEach = (kind) => (full[kind] - empty[kind]) / (count * SEATS) / 1000
  return { ...figures, heapEach: kilobytesEach('heap'), rssEach: kilobytesEach('rss') }
}

/** Bytes are for one world and one tick, over the whole measurement. CPU is the server's for one tick. */
function arena(worlds, share, isWhole = true) {
  async function run({ crowd, measure, warmUp, seconds, turns }) {
    const room = await crowd.addRoom(worlds)
    const play = (seconds) => {
      crowd.order(room, { ticks: Math.round(seconds * TICKS_A_SECOND), share, isWhole })
      return sleep(seconds * 1000).then(() => crowd.mustSettle())
    }
    const bytes = () => room.players.reduce((total, { client }) => total + client.bytes(), 0)
    await play(warmUp)
    const before = bytes()
    let delivered = 0
    const used = await medianOf(turns, async () => {
      const turn = await measure(() => play(seconds / turns))
      delivered += turn.delivered
      return turn
    })
    return { ...used, tickCpu: (used.cpu * worlds) / 1000, bytes: (bytes() - before) / delivered }
  }
  return { run, game: 'arena', variant: isWhole ? undefined : 'fractions', servers: ['teachpack', 'colyseus'] }
}

const ALL_BUT_TURN_BASED = ['teachpack', 'ws', 'socket-io', 'colyseus', 'racket']

/**
 * `servers` are those that a workload runs on. A slow server gets one round of a workload that `floods` it.
 * A workload's servers take turns with each other, and with those of the one that it is `beside`.
 */
export const WORKLOADS = {
  tables: { run: tables, game: 'tables', servers: [...ALL_BUT_TURN_BASED, 'boardgame-io'] },
  hall: { run: hall, game: 'hall', servers: ALL_BUT_TURN_BASED, floods: true },
  burst: { run: burst, game: 'hall', servers: ALL_BUT_TURN_BASED, floods: true },
  arena: arena(100, 0.1),
  'arena-300': arena(300, 0.1),
  'arena-all': arena(100, 1),
  'arena-fractions': arena(100, 1, false),
  quiet: { run: quiet, game: 'tables', servers: ['teachpack', 'socket-io'] },
  joining: { run: joining, game: 'hall', servers: ['teachpack', 'socket-io'] },
  'growth-tenth': { run: growth(250), game: 'tables', servers: ['teachpack'], beside: 'growth' },
  growth: { run: growth(2500), game: 'tables', servers: ['teachpack'] },
}
