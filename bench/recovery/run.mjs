// Plays a million moves at one card table of a real `teachpack serve`, kills it, and times its restart: from starting
// the process until all four players are back and have seen one more move. The journal is in the system's file cache.
// The last restart has no checkpoint, as after an edit of the game, and so replays every event.
//
//     npm run bench -- recovery [--events N] [--rounds N]
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { parseArgs } from 'node:util'
import { join } from '../network/clients/teachpack.mjs'
import { finish, numberFlag } from '../network/command.mjs'
import { SEATS } from '../network/games/rules.mjs'
import { exitWhenStopped, scratchFolder, startTeachpack } from '../network/processes.mjs'
import { median } from '../network/statistics.mjs'

const { values: flags } = parseArgs({
  options: { events: { type: 'string', default: '1000000' }, rounds: { type: 'string', default: '3' } },
})
const events = numberFlag(flags, 'events', { whole: true })
const rounds = numberFlag(flags, 'rounds', { whole: true })

/** How many moves a player sends together while the journal is being filled. */
const BATCH = 100

exitWhenStopped()
const data = scratchFolder()
let moves = 0
let onView = () => {}

/** A player who checks that the table counts its moves one by one, through every restart. */
async function sit(port, seat) {
  const player = { seat, sent: 0, seen: 0 }
  player.client = await join({ port, game: 'tables', room: 'long-game', seat }, (view) => {
    if (view.moves !== ++player.seen) throw new Error(`Seat ${seat} expected move ${player.seen}, not ${view.moves}.`)
    onView(player, view)
  })
  return player
}

/** Plays until the table has had `total` moves and everyone has seen them all. */
function playUpTo(total) {
  function sendBatch(player) {
    const length = Math.min(BATCH, total - moves)
    moves += length
    const batch = Array.from({ length }, () => ({ from: player.seat, n: player.sent++, card: '10 of hearts' }))
    if (length > 0) player.client.send(...batch)
  }
  return new Promise((done) => {
    onView = (player, { from, n }) => {
      if (from === player.seat && n === player.sent - 1) sendBatch(player)
      if (players.every(({ seen }) => seen === total)) done()
    }
    players.forEach(sendBatch)
  })
}

// Only the server that fills the journal has its rate limit lifted. At the usual rate it would take eight minutes.
let server = await startTeachpack('tables', ['--data', data, '--max-rate', '100000000'])
const players = []
while (players.length < SEATS) players.push(await sit(server.port, players.length))
await playUpTo(events)

const [journal] = readdirSync(joinPath(data, 'rooms'))
  .filter((name) => name.endsWith('.jsonl'))
  .map((name) => joinPath(data, 'rooms', name))

async function timeRestart(whileDown = () => {}) {
  for (const { client } of players) client.cut()
  await server.kill()
  whileDown()
  const began = performance.now()
  server = await startTeachpack('tables', ['--data', data])
  await Promise.all(players.map(({ client }) => client.resume(server.port)))
  await playUpTo(moves + 1)
  return (performance.now() - began) / 1000
}

const seconds = []
while (seconds.length < rounds) seconds.push(await timeRestart())
const wholeSeconds = await timeRestart(() => rmSync(`${journal}.checkpoint`, { force: true }))

finish({
  events,
  seconds: median(seconds),
  wholeSeconds,
  journalMegabytes: statSync(journal).size / 1e6,
  rss: (await server.ask('memory')).rss / 1e6,
})
