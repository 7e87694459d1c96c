// `teachpack run`: a server for one game while it is being written.
import { userInfo } from 'node:os'
import { codeOf } from '../../core/text/plain-error.js'
import { printable } from '../../core/text/show.js'
import { limitsWith } from '../../universe/room/limits.js'
import { describeReport, rationed, type Report } from '../../universe/room/reports.js'
import { type Front, type FrontOptions, openFront } from '../process/front.js'
import { Recipe } from '../process/recipe.js'
import { Supervisor } from '../process/supervisor.js'
import { Switchboard } from '../process/switchboard.js'
import { DEFAULT_BOUNDS, flagToRaise } from './flags.js'
import { checkAddress } from './check-address.js'
import { findGame, type Game } from '../games/find.js'
import { linksTo, qrForTerminal } from './links.js'
import { loneWorldBanner } from './lone-world.js'
import { checkRacketPort, racketBanner } from './racket-port.js'
import { relayTo } from '../dev/racket-relay.js'
import { devRoutes, LIVE_PAGE } from '../dev/routes.js'
import { siteListener } from '../site/app.js'
import type { GameSite, ServedGame } from '../site/game/route.js'
import { closeOnInterrupt } from './terminal.js'
import { WatchedGame } from '../dev/watched-game.js'
import { compileLibrary } from '../dev/library.js'
import { failedOn, gameBuilder } from '../dev/builder.js'

export interface RunFlags {
  readonly worlds: number
  readonly register?: string
  readonly name?: string
  readonly port?: number
  readonly racketPort?: number
  readonly lan?: boolean
  readonly data?: string
  readonly grace?: number
  readonly maxStep: number
}

const FIRST_PORT = 4300

export async function runGame(argument: string, flags: RunFlags): Promise<void> {
  const limits = limitsWith({ graceSeconds: flags.grace })
  const found = findGame(argument)
  const register = flags.register === undefined ? undefined : await checkAddress(flags.register, found.name)
  const relay = register === undefined ? undefined : relayTo(register, limits)
  // Until the game is being watched, the only reports are of loading it, and the first build has those.
  let onReport = (_report: Report): void => {}
  const supervisor = new Supervisor(found.name, { ...DEFAULT_BOUNDS, stepSeconds: flags.maxStep }, ({ report }) =>
    onReport(report),
  )
  let recipe = new Recipe(found)
  const loader = { load: (game: Game) => supervisor.load((recipe = new Recipe(game))), inputs: () => recipe.inputs() }
  const [library] = await Promise.all([compileLibrary(), LIVE_PAGE.compile()])
  const build = gameBuilder(argument, library, loader, register !== undefined)
  const first = await build()
  // A mistake inside the code is shown on the page, to be mended while this runs. Anything else is the command's.
  if (failedOn(first.error, ['other'])) throw first.error
  // A game that does not build yet may have a universe once it is mended.
  const mayHost = first.served === undefined || first.served.game.hasUniverse
  checkRacketPort(flags, mayHost && register === undefined)

  const watched = new WatchedGame(found, first, build)
  onReport = rationed((report) => tell(report, watched, flags))
  const settings: GameSite['settings'] = {
    mode: 'run',
    stepSeconds: flags.maxStep,
    worlds: flags.worlds,
    isShared: flags.lan === true,
    register,
    relay: relay !== undefined,
    name: flags.name,
    defaultName: register === undefined ? undefined : userName(),
  }
  const { data } = flags
  const switchboard = new Switchboard([supervisor], [], limits, undefined)
  const front = await startOnFreePort(flags.port, {
    ...flags,
    switchboard,
    limits,
    data: data === undefined ? undefined : () => data,
    onReport,
    pages: () => siteListener(devRoutes(switchboard, watched, library, settings)),
    accept: relay,
  })
  closeOnInterrupt(() => front.close())
  const host = (): Promise<void> =>
    supervisor.host(recipe, { games: [found.name], limits, folder: front.dataFolder, hasConsole: false })
  if (watched.served.game.hasUniverse) await host()
  // Whoever reads the banner may save at once.
  watched.follow(host)
  console.log(banner(front, watched.served, flags))
}

function tell(report: Report, watched: WatchedGame, { lan }: RunFlags): void {
  const fault = report.type === 'fault' ? report.fault : undefined
  const advice = report.limit === 'stepSeconds' ? `\n${flagToRaise(report)}` : ''
  if (fault !== undefined) watched.show({ kind: 'fault', message: fault.message + advice, place: fault.place })
  // A page's own fault is printed when the page asks for its line.
  else if (report.type !== 'world-fault' || lan === true) console.error(describeReport(report))
}

function banner(server: Front, served: ServedGame, flags: RunFlags): string {
  const game = served.game.name
  const [link, ...others] = linksTo(server.port, flags.lan ?? false)
  return [
    '',
    `  ${printable(game)} is running at ${link}`,
    ...others.map((other) => `  or at ${other}`),
    ...racketBanner(server.racketPort, flags, game),
    ...(flags.register === undefined ? loneWorldBanner(served) : []),
    '  Save a file to reload it. Ctrl+C stops it.',
    '',
    ...(flags.lan === true ? [qrForTerminal(link)] : []),
  ].join('\n')
}

/** What this computer calls its user, so that a class's worlds are not all called Player. */
function userName(): string | undefined {
  try {
    return (process.env['USER'] || userInfo().username).slice(0, 30) || undefined
  } catch {
    return undefined // A container may run as a user who has no name.
  }
}

/** Starts on the port that was asked for; or, when none was, on the first that is free. */
async function startOnFreePort(asked: number | undefined, options: Omit<FrontOptions, 'port'>): Promise<Front> {
  for (let port = asked ?? FIRST_PORT; ; port++) {
    try {
      return await openFront({ ...options, port })
    } catch (error) {
      if (asked !== undefined || port > FIRST_PORT + 100 || codeOf((error as Error).cause) !== 'EADDRINUSE') throw error
    }
  }
}
