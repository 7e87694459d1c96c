// Costs that could grow with a game: a step in a long list, and the journal of a crowded real-time room.
// Exits with 1 if a goal is missed.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { makeSeed, universe } from 'teachpack'
import { fingerprinter } from '../../dist/universe/journal/fingerprint.js'
import { runnerOf } from '../../dist/universe/runner.js'
import { join as joinRoom } from '../network/clients/teachpack.mjs'
import { Crowd } from '../network/crowd.mjs'
import { TICKS_A_SECOND } from '../network/games/arena-rules.mjs'
import { exitWhenStopped, scratchFolder, startTeachpack } from '../network/processes.mjs'
import { median } from '../network/statistics.mjs'

const ITEMS = 100_000
const SECONDS = 30

const HANDLERS = {
  'an object at the end': (list, n) => [...list, { n, text: 'said' }],
  'an object at the front': (list, n) => [{ n, text: 'said' }, ...list],
  'a text at the end': (list, n) => [...list, `said ${n}`],
  'a number at the end': (list, n) => [...list, n],
}

/** A whole step with its fingerprint, as a multiple of the handler's part of it. */
function costOf(handler) {
  let own = 0
  function onMsg(list, _world, n) {
    const began = performance.now()
    const next = handler(list, n)
    own = performance.now() - began
    return next
  }
  const runner = runnerOf(
    universe(
      Array.from({ length: ITEMS }, (_, n) => handler([], n)[0]),
      { onMsg },
    ),
  )
  const fingerprint = fingerprinter()
  let { moment } = runner.step(runner.start(makeSeed(1)).right.moment, { type: 'new', world: 'Ada#1' }).right
  const steps = Array.from({ length: 500 }, (_, message) => {
    const began = performance.now()
    const outcome = runner.step(moment, { type: 'message', world: 'Ada#1', message }).right
    fingerprint(outcome)
    moment = outcome.moment
    return { whole: performance.now() - began, own }
  })
  return median(steps.map(({ whole }) => whole)) / median(steps.map(({ own }) => own))
}

async function megabytesAnHour(differences) {
  const data = scratchFolder()
  const server = await startTeachpack('arena', ['--data', data])
  const crowd = new Crowd((room, seat, receive) =>
    joinRoom({ ...server, game: 'arena', room, seat, differences }, receive),
  )
  const room = await crowd.addRoom(300)
  const size = () => {
    const journal = readdirSync(data, { recursive: true }).find((name) => /rooms.*\.jsonl$/.test(name))
    return statSync(join(data, journal)).size
  }
  const before = size()
  for (let second = 0; second < SECONDS; second++) {
    crowd.order(room, { ticks: TICKS_A_SECOND, share: 0.1, isWhole: true })
    await crowd.mustSettle()
  }
  return ((size() - before) / 1e6) * (3600 / SECONDS)
}

const rows = Object.entries(HANDLERS).map(([what, handler]) => [
  `Adding ${what}, times the handler`,
  costOf(handler),
  3,
])
exitWhenStopped()
rows.push(['The journal of 300 worlds, MB an hour', await megabytesAnHour(true), 30])
rows.push(['The same, if they take no differences', await megabytesAnHour(false), 30])
console.table(rows.map(([measure, figure, goal]) => ({ measure, measured: Number(figure.toPrecision(3)), goal })))
process.exit(rows.some(([, figure, goal]) => figure > goal) ? 1 : 0)
