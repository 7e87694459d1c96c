// A game's own process. The server starts it, and it ends when the server does.
import { dirname } from 'node:path'
import { sourceMapOf } from '../../../compile/node/esbuild.js'
import { compileWith } from '../../../compile/node/load.js'
import { restartGuard } from '../../../core/program/guard.js'
import { keepsPlace, vacancyIn } from '../../../universe/room/matching.js'
import { type LoadedGame, loadGame } from '../../games/loaded-game.js'
import { TABLE_KEY } from '../../prototype/cipher.js'
import { connectCalls, type GameCalls, type Pipe, type ServerCalls } from '../calls.js'
import type { Launch } from '../child.js'
import { HostedGame } from './hosted-game.js'
import { catchLeftOvers } from './left-overs.js'
import { startMinding } from './minding.js'
import { reportsInBatches } from './reports.js'

const launch = JSON.parse(process.argv[2] ?? '') as Launch
const pipe = process as Pipe

let loaded: LoadedGame | undefined
let hosted: HostedGame | undefined

const server = connectCalls<ServerCalls, GameCalls>(pipe, {
  async load(game) {
    loaded = await loadGame(game)
    return loaded.info
  },
  async host(settings, stopped) {
    if (loaded === undefined) return
    if (hosted !== undefined) return hosted.replace(loaded)
    if (settings.tableKey !== undefined) process.env[TABLE_KEY] = settings.tableKey
    hosted = await HostedGame.open({ game: loaded, settings, pipe, server, report, mind: minding.mind })
    await hosted.restore(stopped)
    report.flush()
  },
  reserve: (codes) => hosted?.reserve(codes),
  addBot: async (room) => hosted?.addBot(room),
  desk: async (method, args) => Reflect.apply(hosted?.desk?.[method] as () => unknown, hosted?.desk, args),
  adopt: (names) => hosted?.adopt(names),
  storeTrouble: (trouble) => hosted?.storeTrouble(trouble),
  meaningOf: (code) => hosted?.host.directory.meaningOf(code) ?? null,
  keepsPlace: async (secret, lastRoom) => hosted !== undefined && keepsPlace(hosted.host, secret, lastRoom),
  vacancy: async () => hosted && vacancyIn(hosted.host),
  async close() {
    await hosted?.close()
    report.flush()
  },
})

compileWith(async (file) => {
  const { code, map, inputs } = await server.compile(file)
  restartGuard()
  return { code, style: '', map: sourceMapOf(dirname(file), code, map), inputs, libraries: [] }
})

const report = reportsInBatches(
  (code) => hosted?.desk?.labelOf(code),
  (reports) => void server.reported.asEvent(reports),
)
const minding = startMinding(launch)
catchLeftOvers(minding, (each) => report({ ...each, game: loaded?.info.name }))

// Ctrl+C reaches every process of the terminal. The server says when it is time to stop.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'))
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})
