// A class's published games on one server, while some loop for ever; and the instructor's board.
// Exits with 1 if a goal is missed. It reads the server's time and memory from /proc, so it needs Linux.
//
//     npm run bench -- class [--games N] [--loopers N] [--seconds N]
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { statOf } from '../editor/process-stat.mjs'
import { fileOf, talker } from '../isolation/bad-games.mjs'
import { numberFlag } from '../network/command.mjs'
import { BIN, exitWhenStopped, scratchFolder, startNode } from '../network/processes.mjs'
import { median, percentile } from '../network/statistics.mjs'
import { newIdentity, newListing, workClient } from '../programs.mjs'
import { looper, race } from './games.mjs'

const defaults = { games: '150', loopers: '5', seconds: '40' }
const options = Object.fromEntries(
  Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }]),
)
const { values: flags } = parseArgs({ options })
const [games, loopers, seconds] = Object.keys(defaults).map((name) => numberFlag(flags, name, { whole: true }))
const STUDENTS = 300

exitWhenStopped()
const data = scratchFolder()
const server = await startNode([BIN, 'serve', fileOf('good'), '--port', '0', '--data', data])
const url = `http://127.0.0.1:${server.port}`
const upTo = (count) => Array.from({ length: count }, (_, at) => at)

async function timed(work) {
  const began = performance.now()
  await work()
  return performance.now() - began
}

async function student(name) {
  const [client, identity] = [workClient(url), newIdentity(name)]
  await client.call('enter', identity)
  return { ...client, identity }
}

async function publish(text) {
  const { call, socket } = await student('Author')
  const { game, problems } = await call('publish', {
    title: 'Game',
    entries: { universe: 'u.ts' },
    files: { 'u.ts': text },
  })
  socket.close()
  if (problems !== undefined) throw new Error(problems[0].message)
  return `${url}/${game.name}`
}

/** Gives the function that makes a move, and waits for its own view of it. */
function seat(link, name) {
  let answered = () => {}
  const player = talker(link, { name }, ({ by, move }) => by.startsWith(`${name}#`) && answered(move))
  let moves = 0
  return () => new Promise((resolve) => ((answered = resolve), player.say(++moves)))
}

const links = []
const publishing = []
for (const at of upTo(games)) publishing.push(await timed(async () => links.push(await publish(race(at)))))
const pests = await Promise.all(upTo(loopers).map(async () => talker(await publish(looper), { name: 'Pest' })))
const players = links.flatMap((link) => upTo(4).map((at) => seat(link, `P${at}`)))
const joining = await timed(() => Promise.all(players.map((move) => move())))

// The loops begin within the measured time, all at once, in the thread that the good games are in.
const [began, spent] = [performance.now(), statOf(server.pid).seconds]
setTimeout(() => setInterval(() => pests.forEach((pest) => pest.say('go')), 1000), 2000)
const waits = []
await Promise.all(
  players.map(async (move) => {
    // A move that is late for its second counts from when it was due.
    for (let due = began + Math.random() * 1000; due < began + seconds * 1000; due += 1000) {
      await sleep(Math.max(0, due - performance.now()))
      await move()
      waits.push(performance.now() - due)
    }
  }),
)
const cores = (statOf(server.pid).seconds - spent) / ((performance.now() - began) / 1000)
const resident = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1000

await Promise.all(
  upTo(STUDENTS).map(async (at) => {
    const { call, open, identity } = await student(`Student ${at}`)
    const listing = { ...newListing(identity), lesson: '01-images' }
    const scores = ['1-flag', '2-signal', '3-sunset'].map((exercise) => ({
      exercise,
      file: `${exercise}.ts`,
      points: at % 11,
      most: 10,
      failing: ['a check'],
    }))
    await open(listing)
    await call('report', { project: listing.id, scores, error: 'An error. '.repeat(20) })
  }),
)
const key = readFileSync(join(data, 'console-key'), 'utf8').trim()
const boards = []
for (const _ of upTo(21))
  boards.push(await timed(async () => (await fetch(`${url}/_teachpack/console/class/board?key=${key}`)).json()))

const rows = [
  ['Moves', waits.length],
  ['A move: median, ms', median(waits)],
  ['p99', percentile(waits, 0.99), 100],
  ['longest', percentile(waits, 1)],
  ["The server's cores, the loops' too", cores],
  ['Its resident memory, MB', resident],
  ['Publishing: the first, ms', publishing[0]],
  ['median', median(publishing)],
  ['All join at once and move, ms', joining],
  [`The board of ${STUDENTS}, meanwhile: median, ms`, median(boards)],
]
console.table(rows.map(([measure, figure, goal = '']) => ({ measure, measured: Number(figure.toPrecision(3)), goal })))
process.exit(rows.some(([, figure, goal = Infinity]) => figure > goal) ? 1 : 0)
