// `teachpack run`: a server for one game while it is being written.
import { resolve } from 'node:path'
import { describeFault } from '../../core/fault.js'
import { makeSecret } from '../../core/names.js'
import { codeOf } from '../../core/plain-error.js'
import { printable } from '../../core/show.js'
import type { Host } from '../../universe/server/host.js'
import { limitsWith } from '../../universe/server/limits.js'
import { describeReport, rationed, type Report } from '../../universe/server/reports.js'
import { type RunningServer, type ServerOptions, startServer } from '../../universe/server/server.js'
import { checkAddress } from '../check-address.js'
import { findGame, type Game } from '../game.js'
import { linksTo, qrForTerminal } from '../links.js'
import { describeProblem, type Problem, ProblemError } from '../problem.js'
import { checkRacketPort, racketBanner, withRacketPort } from '../racket/port.js'
import { relayTo } from '../racket/relay.js'
import { bundleOwnPage } from '../site/bundle.js'
import { gamePage, gameRoute, type GameSite, type ServedGame } from '../site/game-route.js'
import { html, jsonElement, ownPageTags } from '../site/html.js'
import { type Route, router } from '../site/http.js'
import { staticRoute } from '../site/static.js'
import { closeOnInterrupt, located } from '../terminal.js'
import { typeCheck } from '../type-check.js'
import { LiveFeed } from './live.js'
import { watchFolders } from './watch.js'
import { type Build, foldersOf, problemsOf, workbench } from './workbench.js'

export interface RunFlags {
  readonly worlds: number
  readonly register?: string
  readonly name?: string
  readonly port?: number
  readonly racketPort?: number
  readonly lan?: boolean
  readonly data?: string
  readonly grace?: number
}

const FIRST_PORT = 4300

/** Type checking waits this many milliseconds, so that the new picture gets the processor first. */
const PICTURE_FIRST = 250

export async function runGame(argument: string, flags: RunFlags): Promise<void> {
  const limits = limitsWith({ graceSeconds: flags.grace })
  const found = findGame(argument)
  const register = flags.register === undefined ? undefined : await checkAddress(flags.register, found.name)
  const relay = register === undefined ? undefined : relayTo(register, limits)
  const build = workbench(argument, register !== undefined)
  const [first] = await Promise.all([build(), bundleOwnPage('live')])
  // A mistake inside the code is shown on the page, to be mended while this runs. Anything else is the command's.
  if (first.error !== undefined && !(first.error instanceof ProblemError)) throw first.error
  // A game that does not build yet may have a universe once it is mended.
  const mayHost = first.served === undefined || first.served.game.universe !== undefined
  checkRacketPort(flags, mayHost && register === undefined)

  const feed = new LiveFeed({ build: makeSecret(), problems: [] })
  let served = first.served ?? placeholder(found)
  let checking = new AbortController()

  function show(problems: readonly Problem[]): void {
    for (const problem of problems) console.error(`${describeProblem(problem)}\n`)
    const forPage = problems.map((problem) => describeProblem(withoutServerCode(problem, served, found)))
    feed.tell({ ...feed.current(), problems: [...new Set([...feed.current().problems, ...forPage])].slice(0, 20) })
  }

  function onReport(report: Report): void {
    const fault = report.type === 'fault' ? located(report).fault : undefined
    if (fault !== undefined) show([{ title: 'Fault in the universe', message: fault.message, place: fault.place }])
    // A page's own fault is printed when the page asks for its line.
    else if (report.type !== 'world-fault' || flags.lan === true) console.error(describeReport(report))
  }

  function routes(host: Host): readonly Route[] {
    const site = (): GameSite => ({
      host,
      games: () => [served],
      settings: {
        mode: 'run',
        worlds: flags.worlds,
        register,
        relay: relay !== undefined,
        name: flags.name,
        defaultName: register === undefined ? undefined : userName(),
        version: feed.current().build,
      },
      head: html`${jsonElement('build', feed.current().build)}${ownPageTags('live')}`,
      onFault: (fault) => console.error(`${describeFault(fault)}\n`),
    })
    const front: Route = ({ path }) => (path.length === 0 ? gamePage(site(), served) : undefined)
    return [staticRoute(['live']), feed.route, front, (request) => gameRoute(site())(request)]
  }

  const { data } = flags
  const { universe } = served.game
  const started = await startOnFreePort(flags.port, {
    games: new Map(universe === undefined ? [] : [[found.name, universe]]),
    lan: flags.lan,
    limits,
    data: data === undefined ? undefined : () => data,
    onReport: rationed(onReport),
    pages: (host) => router(routes(host)),
    accept: relay,
  })
  const server = await withRacketPort(started, flags)
  closeOnInterrupt(() => server.close())
  const [link] = linksTo(server.port, flags.lan ?? false)
  const where = [`  ${printable(found.name)} is running at ${link}`, ...racketBanner(server, flags, found.name)]
  console.log(`\n${where.join('\n')}\n  Save a file to reload it. Ctrl+C stops it.\n`)
  if (flags.lan) console.log(qrForTerminal(link))

  /** Shows what is wrong with a build, and watches what it was made from. */
  function review(latest: Build): void {
    watch(foldersOf(latest, found))
    const { signal } = (checking = new AbortController())
    if (latest.error !== undefined) show(problemsOf(latest.error))
    if (latest.error instanceof ProblemError && latest.error.problems[0]?.title === 'Syntax error') return
    const check = (): Promise<void> =>
      typeCheck(latest.entries, signal).then((problems) => (signal.aborted ? undefined : show(problems.slice(0, 10))))
    setTimeout(() => void (signal.aborted || check()), PICTURE_FIRST)
  }

  async function rebuild(): Promise<void> {
    checking.abort()
    const next = await build()
    if (next.served !== undefined) {
      served = next.served
      if (served.game.universe !== undefined) server.host.replaceGame(found.name, served.game.universe)
      console.log(`Reloaded at ${new Date().toLocaleTimeString()}.`)
    }
    feed.tell({ build: next.served === undefined ? feed.current().build : makeSecret(), problems: [] })
    review(next)
  }

  let rebuilding = Promise.resolve()
  const watch = watchFolders(() => (rebuilding = rebuilding.then(rebuild).catch(console.error)))
  review(first)
}

/** What this computer calls its user, so that a class's worlds are not all called Player. */
const userName = (): string | undefined => (process.env['USER'] ?? process.env['USERNAME'])?.slice(0, 30) || undefined

/** Stands in for a game that has never built, so that there is a page to show its problems on. */
const placeholder = ({ name }: Game): ServedGame => ({
  game: { name, title: name, about: '', findFile: () => undefined },
})

/** A universe's source never reaches a browser, so there a problem quotes only lines that the page has anyway. */
function withoutServerCode(problem: Problem, { bundle }: ServedGame, { world, page }: Game): Problem {
  const { place } = problem
  if (place === undefined || [world, page, ...(bundle?.inputs ?? [])].includes(resolve(place.file))) return problem
  return { ...problem, place: { ...place, code: undefined } }
}

/** Starts on the port that was asked for; or, when none was, on the first that is free. */
async function startOnFreePort(
  asked: number | undefined,
  options: Omit<ServerOptions, 'port'>,
): Promise<RunningServer> {
  for (let port = asked ?? FIRST_PORT; ; port++) {
    try {
      return await startServer({ ...options, port })
    } catch (error) {
      if (asked !== undefined || port > FIRST_PORT + 100 || codeOf((error as Error).cause) !== 'EADDRINUSE') throw error
    }
  }
}
