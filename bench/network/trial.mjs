// The load process: one workload against one fresh server. It sends the figures to the process that forked it.
import { finish } from './command.mjs'
import { Crowd } from './crowd.mjs'
import { exitWhenStopped } from './processes.mjs'
import { profiled } from './profile.mjs'
import { SERVERS } from './servers.mjs'
import { myTurn } from './turns.mjs'
import { WORKLOADS } from './workloads.mjs'

const { workload, server: name, warmUp, seconds, profile } = JSON.parse(process.argv[2])
const { run, game, variant } = WORKLOADS[workload]
const { start, isSlow = false, client = name } = SERVERS[name]

/** The length of a turn, in seconds. */
const TURN = 0.5

exitWhenStopped()

const { join } = await import(`./clients/${client}.mjs`)
const server = await start(game, variant)
const crowd = new Crowd((room, seat, receive) => join({ port: server.port, game, room, seat }, receive))

/**
 * Times some work, in this trial's turn: server CPU for each delivery in microseconds, and each process's use of a
 * core in percent.
 */
async function measure(work) {
  await myTurn()
  crowd.reset()
  const serverBefore = await server.ask('cpu')
  const loadBefore = process.cpuUsage()
  const began = performance.now()
  await work()
  const ms = performance.now() - began
  const { user, system } = process.cpuUsage(loadBefore)
  const { delivered, awaited: undelivered } = crowd
  const used = (await server.ask('cpu')) - serverBefore
  return {
    ms,
    delivered,
    undelivered,
    cpu: used / delivered,
    serverBusy: used / ms / 10,
    loadBusy: (user + system) / ms / 10,
  }
}

// A profile is of one measurement, so that is not cut into turns.
const turns = profile === undefined && !isSlow ? Math.ceil(seconds / TURN) : 1
const trial = { server, crowd, warmUp, seconds, turns, isSlow }
const figures = await run({ ...trial, measure: profile === undefined ? measure : profiled(measure, server, profile) })
const { heap, rss } = await server.ask('memory')
finish({ ...figures, heap: heap / 1e6, rss: rss && rss / 1e6 })
