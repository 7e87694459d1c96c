// A class of bots plays through bad Wi-Fi, bad messages and a server that is killed again and again, beside bad
// games and a careless player. Build first. Exits with 1 if a message is lost, repeated or out of order, if a bot is
// thrown out, if a newcomer is locked out, or if memory grows.
//
//     node bench/soak/run.mjs                          ten minutes, 300 bots
//     node bench/soak/run.mjs --seconds 20 --bots 30   a short trial
//     node bench/soak/run.mjs --servers 3              on PostgreSQL behind nginx, with more kinds of failure
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Command } from 'commander'
import { removeScratch } from '../../dist/compile/node/scratch.js'
import { positiveNumber, wholeNumber } from '../../dist/classroom/cli/flags.js'
import { exitWhenStopped } from '../network/processes.mjs'
import { startBot, totals } from './bots.mjs'
import { memoryNow } from './memory.mjs'
import { beCareless, canOpenRoom, setOffBadGame } from './pests.mjs'
import { startClusterSite, startLoneSite } from './sites.mjs'
import { startWifi } from './wifi.mjs'

const options = new Command('node bench/soak/run.mjs')
  .option('--seconds <seconds>', 'how long the bots play', positiveNumber, 600)
  .option('--bots <count>', 'how many there are', wholeNumber(1, 2000), 300)
  .option('--room <count>', 'bots in each room', wholeNumber(1, 2000), 10)
  .option('--rate <count>', 'messages a second from each bot', positiveNumber, 2)
  .option('--servers <count>', 'servers that share a PostgreSQL (default: one, with a data folder)', wholeNumber(1, 8))
  .option('--kills <count>', 'how often something fails (default: 6, or 13 with --servers)', wholeNumber(0, 100))
  .parse()
  .opts()
options.kills ??= options.servers === undefined ? 6 : 13

/** Bots join this many at a time, since they all share one process. */
const WAVE = 50
/** How often each bot's connection is harmed, and how often it sends a bad message, a second. */
const HARM_RATE = 1 / 30
const BAD_RATE = 1 / 30
/** How often a bad game is set off, and how often the careless player opens a room, a second. */
const PEST_RATE = { badGames: 1 / 5, careless: 1 }
/** In milliseconds. The longest stalls outlast the server's pings, but not the grace period. */
const LONGEST_STALL = Math.min(25_000, options.seconds * 200)
/** A kill resets memory, so it is measured in a part of the run that has none. The last kill comes after it. */
const CALM = { from: 0.35, to: 0.95, shortestSeconds: 120 }
/** Each sample collects garbage, which stops both processes for a moment, so a short run takes few. */
const SAMPLES = 3 * Math.min(8, Math.ceil(options.seconds / 45))
/** Memory is flat if the last third of the calm holds no more than the first, give or take the larger of these. */
const SLACK = { megabytes: 3, share: 0.1 }

const data = mkdtempSync(join(tmpdir(), 'teachpack-soak-'))

/** Leaves what was stored in place, and says where. */
let keep = () => `The journals are in ${data}`

function fail(reason) {
  console.error(`FAILED: ${reason}\n${keep()}`)
  process.exit(1)
}

async function until(condition, seconds) {
  for (const deadline = Date.now() + seconds * 1000; !condition() && Date.now() < deadline;) await sleep(100)
  return condition()
}

/** Calls `act` about `rate` times a second, until the function that it returns is called. */
function atRate(rate, act) {
  let last = performance.now()
  let due = 0
  const timer = setInterval(() => {
    due += ((performance.now() - last) / 1000) * rate
    last = performance.now()
    for (; due >= 1; due--) act()
  }, 10)
  return () => clearInterval(timer)
}

const rooms = Math.ceil(options.bots / options.room)
exitWhenStopped()
// Each server that is started has a listener for the exit.
process.setMaxListeners(0)
const site = await (options.servers === undefined ? startLoneSite : startClusterSite)(
  data,
  rooms,
  fail,
  options.servers,
)
keep = site.keep ?? keep
const url = `http://127.0.0.1:${site.port}`
const wifi = await startWifi(site.port, LONGEST_STALL)
const bots = []
for (let number = 1; number <= options.bots; number++) {
  bots.push(startBot(`${wifi.url}/relay`, `Bot ${number}`, `room ${Math.ceil(number / options.room)}`))
  if (number % WAVE !== 0 && number < options.bots) continue
  await until(() => bots.every((bot) => bot.isIn || bot.ending !== undefined), 60)
  const stranded = bots.find((bot) => !bot.isIn)
  if (stranded !== undefined) fail(`${stranded.name} could not join. ${stranded.ending ?? 'It heard nothing.'}`)
}

const began = performance.now()
const elapsed = () => (performance.now() - began) / 1000
let overrun = 0
const reach = (share) => sleep(Math.max(0, share * options.seconds + overrun - elapsed()) * 1000)
const say = (text) => console.log(`${elapsed().toFixed(0).padStart(5)} s  ${text}`)
const anyBot = () => bots[Math.floor(Math.random() * bots.length)]
const counts = { bad: 0, looks: 0, badGames: 0, careless: 0 }
const failures = []
const samples = []

/** Causes the site's next failure, and waits until it is mended. */
async function causeFailure() {
  const { name, cause } = site.failures[failures.length % site.failures.length]
  const caused = elapsed()
  await cause()
  failures.push({ name, seconds: elapsed() - caused })
  say(`${name}: one more, mended in ${failures.at(-1).seconds.toFixed(1)} s`)
}

/** Of all the servers together. */
async function serverMemory() {
  const each = await Promise.all(site.servers.map((server) => server.memory()))
  const total = (part) => each.reduce((sum, memory) => sum + memory[part], 0)
  return { held: total('held'), resident: total('resident') }
}

function sendBadMessage() {
  counts.bad++
  anyBot().misbehave()
}

/** The console stays open. While the server is down it has no answer. */
const look = () =>
  fetch(url + site.servers[0].overview)
    .then((response) => response.json())
    .then(
      () => counts.looks++,
      () => {},
    )

say(`${bots.length} bots have joined`)
const stops = [
  atRate(bots.length * options.rate, () => anyBot().send()),
  atRate(bots.length * BAD_RATE, sendBadMessage),
  atRate(bots.length * HARM_RATE, wifi.harmOne),
  atRate(1, look),
  atRate(PEST_RATE.badGames, () => setOffBadGame(url, counts.badGames++)),
  atRate(PEST_RATE.careless, () => beCareless(url, counts.careless++)),
]
for (let kill = 1; kill < options.kills; kill++) {
  await reach((CALM.from * (kill - Math.random() * 0.9)) / options.kills)
  await causeFailure()
}
// Failures that overran put the calm off, and do not shorten it.
overrun = Math.max(0, elapsed() - CALM.from * options.seconds)
for (let sample = 1; sample <= SAMPLES; sample++) {
  await reach(CALM.from + ((CALM.to - CALM.from) * sample) / SAMPLES)
  samples.push({ server: await serverMemory(), bots: memoryNow() })
  if (sample % 3 === 0) say(`${totals(bots).sent} sent; the server holds ${samples.at(-1).server.held.toFixed(1)} MB`)
}
if (options.kills > 0) await causeFailure()
await reach(1)
for (const stop of stops) stop()

await until(() => totals(bots).missing === 0, 60)
// A repeat of the very last messages would still be on its way.
await sleep(2000)
const { sent, heard, missing, repeated, outOfOrder, refusals } = totals(bots)
const out = bots.filter((bot) => bot.ending !== undefined)
const isOpen = await canOpenRoom(url)
await Promise.all(site.servers.map((server) => server.kill()))

/** The medians of the first and last thirds of the calm. */
function trend(figureOf) {
  const median = (part) => part.map(figureOf).toSorted((a, b) => a - b)[part.length >> 1]
  const [early, late] = [samples.slice(0, SAMPLES / 3), samples.slice(-SAMPLES / 3)].map(median)
  const grows = late - early > Math.max(SLACK.megabytes, early * SLACK.share)
  return { grows, text: `${early.toFixed(1)} MB, then ${late.toFixed(1)} MB` }
}
const held = { server: trend((sample) => sample.server.held), bots: trend((sample) => sample.bots.held) }
const isLongEnough = (CALM.to - CALM.from) * options.seconds >= CALM.shortestSeconds
const verdict = ({ grows, text }) => `${text} (${isLongEnough ? (grows ? 'GROWS' : 'flat') : 'too short to judge'})`

function failuresCalled(name) {
  const times = failures.filter((each) => each.name === name).map(({ seconds }) => seconds)
  return `${times.length} (the slowest was mended in ${Math.max(0, ...times).toFixed(1)} s)`
}

const report = {
  'messages sent': sent,
  'messages delivered': heard,
  lost: missing,
  repeated,
  'out of order': outOfOrder,
  'bots thrown out': out.length,
  ...wifi.harmed,
  'bad messages': `${counts.bad} (${refusals} refusals came back; a cut can lose one)`,
  'bad games set off': counts.badGames,
  'careless visits': `${counts.careless} (a newcomer ${isOpen ? 'could' : 'could NOT'} open a room afterwards)`,
  ...Object.fromEntries(site.failures.map(({ name }) => [name, failuresCalled(name)])),
  'console refreshes': counts.looks,
  'server memory held': verdict(held.server),
  'server resident size': trend((sample) => sample.server.resident).text,
  "bots' memory held": verdict(held.bots),
}
console.log()
for (const [label, figure] of Object.entries(report)) console.log(`${label.padEnd(22)}${figure}`)
for (const { name, ending } of out.slice(0, 5)) console.log(`${name}: ${ending}`)

if (sent === 0) fail('Nothing was sent.')
if (missing + repeated + outOfOrder + out.length > 0) fail('Not every message arrived once and in order.')
if (!isOpen) fail('A newcomer was locked out.')
if (isLongEnough && (held.server.grows || held.bots.grows)) fail('Memory grows.')
removeScratch(data)
process.exit(0)
