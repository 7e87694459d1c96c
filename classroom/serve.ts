// `teachpack serve`: a server for a class.
import { join } from 'node:path'
import { nameKey } from '../core/names.js'
import { PlainError } from '../core/plain-error.js'
import { counted, printable, show } from '../core/show.js'
import type { Limits } from '../universe/server/limits.js'
import { type RunningServer, startServer } from '../universe/server/server.js'
import { BUNDLED_GAMES, findGame, type Game } from './game.js'
import { linksTo, qrForTerminal } from './links.js'
import { loadGame } from './loaded-game.js'
import { shortPath } from './problem.js'
import { pageBundler } from './site/bundle.js'
import { gameRoute, type ServedGame } from './site/game-route.js'
import { router } from './site/http.js'
import { joinRoute } from './site/join-route.js'
import { staticRoute } from './site/static.js'
import { closeOnInterrupt, reportsToTerminal } from './terminal.js'

export interface ClassFlags {
  readonly port: number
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

  const server = await startServer({
    games: new Map(games.flatMap(({ name, universe }) => (universe === undefined ? [] : [[name, universe]]))),
    port: flags.port,
    lan: flags.lan,
    password: flags.password,
    limits,
    origins: publicUrl === undefined ? [] : [publicUrl],
    // Worlds come back to the port that they left, so that is what a restart finds its journals by.
    data: (port) => flags.data ?? join('.teachpack', String(port)),
    onReport: reportsToTerminal(),
    pages: (host) =>
      router([
        staticRoute(['join']),
        gameRoute({ host, games: () => served, settings: { mode: 'serve', worlds: 1 } }),
        joinRoute(host, games),
      ]),
  })
  closeOnInterrupt(() => server.close())
  console.log(banner(server, served, flags, publicUrl))
}

async function prepare(found: Game): Promise<ServedGame> {
  const game = await loadGame(found)
  if (game.pageEntry === undefined) return { game }
  const bundler = await pageBundler(game.pageEntry, 'serve')
  try {
    return { game, bundle: await bundler.bundle(game.universeFile) }
  } finally {
    await bundler.dispose()
  }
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
  server: RunningServer,
  served: readonly ServedGame[],
  { lan = false }: ClassFlags,
  publicUrl?: string,
): string {
  const [link, ...others] =
    publicUrl === undefined ? linksTo(server.port, lan) : [publicUrl, ...linksTo(server.port, lan)]
  const restored = server.host.directory.size()
  return [
    '',
    `  Play at   ${link}`,
    ...others.map((other) => `  or at     ${other}`),
    `  Games     ${printable(served.map(({ game }) => game.name).join(', '))}`,
    `  Journals  ${shortPath(server.dataFolder ?? '')}${restored > 0 ? ` (${counted(restored, 'room')} brought back)` : ''}`,
    '',
    lan || publicUrl !== undefined
      ? qrForTerminal(link)
      : '  Only this machine can connect. Add --lan to let others in.',
    '  Ctrl+C stops the server.',
    '',
  ].join('\n')
}
