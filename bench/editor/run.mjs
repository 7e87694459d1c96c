// The editor's figures: its first download, the time from Run to the picture, and a class that is typing.
// Exits with 1 if a goal is missed. It reads the server's processor time from /proc, so it needs Linux.
//
//     npm run bench -- editor [--students N] [--seconds N]
import { parseArgs } from 'node:util'
import { numberFlag } from '../network/command.mjs'
import { fileOf } from '../isolation/bad-games.mjs'
import { BIN, exitWhenStopped, scratchFolder, startNode } from '../network/processes.mjs'
import { firstRuns } from './first-run.mjs'
import { typing } from './typing.mjs'

const options = { students: { type: 'string', default: '300' }, seconds: { type: 'string', default: '30' } }
const { values: flags } = parseArgs({ options })
const [students, seconds] = ['students', 'seconds'].map((name) => numberFlag(flags, name, { whole: true }))

exitWhenStopped()
const server = await startNode([BIN, 'serve', fileOf('good'), '--port', '0', '--data', scratchFolder()])
const url = `http://127.0.0.1:${server.port}`
const [quick, slow] = [await firstRuns(url, 1), await firstRuns(url, 4)]
const { core, saves, quiet, busy } = await typing(url, server.pid, students, seconds)

const rows = [
  ['Download before the first picture, kB', quick.kilobytes, 400],
  ['First Run to the picture, ms', quick.first, 300],
  ['A later Run, ms', quick.later, 300],
  ['First Run, slowed four times, ms', slow.first, 1000],
  ['A later Run, slowed four times, ms', slow.later, 1000],
  ['The class typing: share of a core', core, 0.5],
  ['A save, median ms', saves.median],
  ['A save, p99 ms', saves.p99],
  ["A game's round trip, quiet: median ms", quiet.median],
  ['p99', quiet.p99],
  ["A game's round trip, beside them: median ms", busy.median],
  ['p99', busy.p99],
]
console.table(rows.map(([measure, figure, goal = '']) => ({ measure, measured: Number(figure.toPrecision(3)), goal })))
process.exit(rows.some(([, figure, goal = Infinity]) => figure > goal) ? 1 : 0)
