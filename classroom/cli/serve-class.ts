// `teachpack serve`: a server for a class.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeSecret, nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, printable, show } from '../../core/text/show.js'
import type { Limits } from '../../universe/room/limits.js'
import { startServer } from '../../universe/server/server.js'
import { consoleRoutes } from '../console/route.js'
import { lessonRoutes } from '../course/route.js'
import { BUNDLED_GAMES, findGame, type Game } from '../games/find.js'
import { type Links, linksTo, qrForTerminal } from './links.js'
import { editionOf } from '../../compile/node/load.js'
import { loadGame } from '../games/loaded-game.js'
import { loneWorldBanner } from './lone-world.js'
import { shortPath } from '../../compile/node/places.js'
import { checkRacketPort, racketBanner } from './racket-port.js'
import { compilePage } from '../site/game/script.js'
import { gameRoutes, type ServedGame } from '../site/game/route.js'
import { siteListener } from '../site/app.js'
import { joinRoutes } from '../site/join/route.js'
import { staticRoutes } from '../site/static.js'
import { closeOnInterrupt, reportsToTerminal } from './terminal.js'
import { type ServerWithRacket, withRacketPort } from '../../universe/server/racket/port.js'

export interface ClassFlags {
  readonly port: number
  readonly racketPort?: number
  readonly lan?: boolean
  readonly data?: string
  readonly password?: string
  readonly publicUrl?: string
}

export async function serveClass(names: readonly string[], flags: ClassFlags, limits: Limits): Promise<void> {
  if (flags.password === '') throw new PlainError('The class password is empty.')
  const publicUrl = flags.publicUrl === undefined ? undefined : originOf(flags.publicUrl)
  const served = await Promise.all(distinct((names.length > 0 ? names : BUNDLED_GAMES).map(findGame)).map(prepare))
  const games = served.map(({ game }) => game)

  checkRacketPort(
    flags,
    games.some(({ universe }) => universe !== undefined),
  )

  let key = ''
  const links = (port: number): Links => {
    const own = linksTo(port, flags.lan ?? false)
    return publicUrl === undefined ? own : [publicUrl, ...own]
  }
  const started = await startServer({
    games: new Map(games.flatMap(({ name, universe }) => (universe === undefined ? [] : [[name, universe]]))),
    editionOf,
    port: flags.port,
    lan: flags.lan,
    password: flags.password,
    limits,
    origins: publicUrl === undefined ? [] : [publicUrl],
    // Worlds come back to the port that they left, so that is what a restart finds its journals by.
    data: (port) => flags.data ?? join('.teachpack', String(port)),
    onReport: reportsToTerminal(),
    pages(host, port, dataFolder = '') {
      key = consoleKeyIn(dataFolder)
      return siteListener([
        staticRoutes(),
        consoleRoutes({ host, games, key, joinLink: () => links(port)[0] }),
        lessonRoutes,
        gameRoutes(() => ({ host, games: served, settings: { mode: 'serve', worlds: 1, isShared: true } })),
        joinRoutes(host, games),
      ])
    },
  })
  const server = await withRacketPort(started, flags)
  closeOnInterrupt(() => server.close())
  console.log(banner(server, served, flags, links(server.port), key))
}

/** The console's key. It is kept beside the journals, so that the console's link outlives a restart. */
function consoleKeyIn(folder: string): string {
  const file = join(folder, 'console-key')
  const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : ''
  if (/^[\w-]{16,}$/.test(kept)) return kept
  const key = makeSecret()
  writeFileSync(file, `${key}\n`, { mode: 0o600 })
  return key
}

async function prepare(found: Game): Promise<ServedGame> {
  const game = await loadGame(found)
  if (game.pageEntry === undefined) return { game }
  return { game, page: await compilePage(game.pageEntry, game.universeFile) }
}

function distinct(games: readonly Game[]): readonly Game[] {
  const twin = games.find((game, at) => games.findIndex(({ name }) => nameKey(name) === nameKey(game.name)) < at)
  if (twin !== undefined)
    throw new PlainError(`Two games are named ${show(twin.name)}, and each needs an address of its own.`)
  return games
}

function originOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined
  if (parsed !== undefined && /^https?:$/.test(parsed.protocol) && parsed.pathname === '/') return parsed.origin
  throw new PlainError(
    `--public-url expects a link with no path, such as https://games.example.edu, but was given ${show(url)}.`,
  )
}

function banner(
  server: ServerWithRacket,
  served: readonly ServedGame[],
  flags: ClassFlags,
  [link, ...others]: Links,
  key: string,
): string {
  const restored = server.host.directory.size()
  return [
    '',
    `  Play at   ${link}`,
    ...others.map((other) => `  or at     ${other}`),
    `  Games     ${printable(served.map(({ game }) => game.name).join(', '))}`,
    ...racketBanner(server, flags),
    `  Console   ${others.at(-1) ?? link}/_teachpack/console?key=${key}`,
    `  Journals  ${shortPath(server.dataFolder ?? '')}${restored > 0 ? ` (${counted(restored, 'room')} brought back)` : ''}`,
    '',
    ...served.flatMap(loneWorldBanner),
    flags.lan === true || flags.publicUrl !== undefined
      ? qrForTerminal(link)
      : '  Only this machine can connect. Add --lan to let others in.',
    '  Ctrl+C stops the server.',
    '',
  ].join('\n')
}
