// How long a good game waits while each bad game beside it goes wrong, with the default limits. Build first.
// Exits with 1 if that is ever more than 250 ms.
//
//     node bench/isolation/run.mjs
import { setTimeout as sleep } from 'node:timers/promises'
import { BIN, exitWhenStopped, startNode } from '../network/processes.mjs'
import { median } from '../network/statistics.mjs'
import { BAD_GAMES, fileOf, setOff, talker } from './bad-games.mjs'

/** Long enough for a step to be stopped, and for its game to start again. */
const SECONDS_EACH = 14
const MOST_MS = 250

exitWhenStopped()
const { port } = await startNode([BIN, 'serve', ...['good', ...BAD_GAMES].map(fileOf), '--port', '0'])
const url = `http://127.0.0.1:${port}`

let answered = () => {}
const player = talker(`${url}/good`, {}, () => answered())
const roundTrip = () => new Promise((resolve) => ((answered = resolve), player.say('hello')))
const page = () => fetch(url).then((response) => response.text())

async function waitsFor(work) {
  const waits = []
  for (const end = performance.now() + SECONDS_EACH * 1000; performance.now() < end; await sleep(10)) {
    const began = performance.now()
    await work()
    waits.push(performance.now() - began)
  }
  return waits
}

await Promise.all([roundTrip(), page()])
const rows = {}
for (const game of ['(none)', ...BAD_GAMES]) {
  const pest = game === '(none)' ? undefined : setOff(url, game)
  const [moves, pages] = await Promise.all([waitsFor(roundTrip), waitsFor(page)])
  const ms = (figure) => Number(figure.toFixed(1))
  rows[game] = {
    'move, median': ms(median(moves)),
    'move, longest': ms(Math.max(...moves)),
    'page, longest': ms(Math.max(...pages)),
  }
  await pest?.close()
}
console.table(rows)
process.exit(
  Object.values(rows)
    .flatMap(Object.values)
    .some((wait) => wait > MOST_MS)
    ? 1
    : 0,
)
