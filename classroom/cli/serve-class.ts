// `teachpack serve`: a server for a class.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeSecret, nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, printable, show } from '../../core/text/show.js'
import { GALLERY_PATH } from '../../editor/project/publishing.js'
import { EDITOR_PATH } from '../../editor/settings.js'
import type { Limits } from '../../universe/room/limits.js'
import { describeReport, rationed, type Report } from '../../universe/room/reports.js'
import { consoleRoutes } from '../console/route.js'
import { TroublesFile } from '../console/troubles-file.js'
import { Troubles } from '../console/troubles.js'
import { lessonRoutes } from '../course/route.js'
import { BUNDLED_GAMES, findGame, type Game } from '../games/find.js'
import { lessonsIn } from '../grading/lessons.js'
import { type Links, linksTo, qrForTerminal } from './links.js'
import { loneWorldBanner } from './lone-world.js'
import { shortPath } from '../../compile/node/places.js'
import type { Bounds, CountedReport } from '../process/calls.js'
import { consoleGame } from '../process/console-game.js'
import { type Front, openFront } from '../process/front.js'
import { Switchboard } from '../process/switchboard.js'
import { flagToRaise, type StudentLimits } from './flags.js'
import { type Prepared, prepareGames } from './prepare-games.js'
import { checkRacketPort, racketBanner } from './racket-port.js'
import { gameRoutes } from '../site/game/route.js'
import { siteListener } from '../site/app.js'
import { joinRoutes } from '../site/join/route.js'
import { staticRoutes } from '../site/static.js'
import { type ServedStudents, serveStudents } from './serve-students.js'
import { closeOnInterrupt } from './terminal.js'

export interface ClassFlags {
  readonly port: number
  readonly racketPort?: number
  readonly lan?: boolean
  readonly data?: string
  readonly password?: string
  readonly publicUrl?: string
  readonly editor: boolean
  readonly publish: boolean
  readonly course?: string
}

export async function serveClass(
  names: readonly string[],
  flags: ClassFlags,
  limits: Limits,
  bounds: Bounds,
  studentLimits: StudentLimits,
): Promise<void> {
  const { password } = flags
  if (password === '') throw new PlainError('The class password is empty.')
  const publicUrl = flags.publicUrl === undefined ? undefined : originOf(flags.publicUrl)
  const origins = publicUrl === undefined ? [] : [publicUrl]
  const links = (port: number): Links => {
    const own = linksTo(port, flags.lan ?? false)
    return publicUrl === undefined ? own : [publicUrl, ...own]
  }

  const lessons = lessonsIn(flags.course)

  const troubles = new Troubles(flagToRaise)
  const print = rationed((report) =>
    console.error([describeReport(report), flagToRaise(report) ?? []].flat().join('\n  ')),
  )
  function tell({ report, room, count }: CountedReport): void {
    print(report)
    troubles.add(report, room, Date.now(), count)
  }
  const onReport = (report: Report): void => tell({ report, count: 1 })

  const found = distinct((names.length > 0 ? names : BUNDLED_GAMES).map(findGame))
  const { served, leftOut } = await prepareGames(found, bounds, tell)
  const hosted = served.filter(({ game }) => game.hasUniverse)
  checkRacketPort(flags, hosted.length > 0)

  const infos = served.map(({ game }) => game)
  let key = ''
  let students: ServedStudents | undefined
  const hosting = new Switchboard(
    hosted.map(({ supervisor }) => supervisor),
    leftOut,
    limits,
    password,
  )
  const front = await openFront({
    ...flags,
    switchboard: hosting,
    limits,
    origins,
    // Worlds come back to the port that they left, so that is what a restart finds its journals by.
    data: (port) => flags.data ?? join('.teachpack', String(port)),
    onReport,
    async prepare(port, folder = '') {
      key = consoleKeyIn(folder)
      if (!flags.editor) return
      students = await serveStudents({
        hosting,
        games: infos,
        course: flags.course,
        lessons,
        origins,
        folder,
        key,
        publishes: flags.publish,
        limits: { ...limits, ...studentLimits },
        joinLink: links(port)[0],
        onTrouble: (text) => onReport({ type: 'refused', text }),
      })
    },
    attach: (http) => students?.attach(http) ?? (async () => {}),
    pages(port) {
      const games = hosted.map(({ game, supervisor }) => consoleGame(game, supervisor))
      const hasPassword = password !== undefined
      return siteListener([
        staticRoutes(),
        consoleRoutes({ games, troubles, key, hasPassword, hasClass: flags.editor, joinLink: () => links(port)[0] }),
        lessonRoutes(flags.course, flags.editor),
        ...(students?.routes ?? []),
        gameRoutes(() => ({ hosting, games: served, settings: { mode: 'serve', worlds: 1, isShared: true } })),
        ...(students?.later ?? []),
        joinRoutes(hosting, infos, { editor: flags.editor, gallery: flags.editor && flags.publish }),
      ])
    },
  })
  const troublesFile = new TroublesFile(front.dataFolder ?? '', troubles, onReport)
  closeOnInterrupt(async () => {
    await students?.close()
    await front.close().finally(() => troublesFile.flush())
  })
  const settings = {
    games: hosted.map(({ game }) => game.name),
    limits,
    password,
    origins,
    folder: front.dataFolder,
    hasConsole: true,
  }
  await Promise.all(hosted.map(({ supervisor, recipe }) => supervisor.host(recipe, settings)))
  hosting.shareCodes()
  console.log(banner(front, served, leftOut, flags, links(front.port), key))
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
  front: Front,
  served: readonly Prepared[],
  leftOut: readonly string[],
  flags: ClassFlags,
  [link, ...others]: Links,
  key: string,
): string {
  const rooms = served.flatMap(({ supervisor }) => supervisor.listings.all())
  const stale = rooms.filter(({ isStale }) => isStale).length
  const restored = rooms.length - stale
  return [
    '',
    `  Play at   ${link}`,
    ...others.map((other) => `  or at     ${other}`),
    ...(flags.editor ? [`  Editor    ${link}${EDITOR_PATH}`] : []),
    ...(flags.editor && flags.publish ? [`  Gallery   ${link}${GALLERY_PATH}`] : []),
    `  Games     ${printable(served.map(({ game }) => game.name).join(', '))}`,
    ...(leftOut.length > 0 ? [`  Left out  ${printable(leftOut.join(', '))} (see above)`] : []),
    ...racketBanner(front.racketPort, flags, served.find(({ game }) => game.hasUniverse)?.game.name),
    `  Console   ${others.at(-1) ?? link}/_teachpack/console?key=${key}`,
    `  Journals  ${shortPath(front.dataFolder ?? '')}${restored > 0 ? ` (${counted(restored, 'room')} brought back)` : ''}`,
    ...(stale > 0
      ? [`            ${counted(stale, 'room')} could not be replayed: choose in the console how to go on`]
      : []),
    '',
    ...served.flatMap(loneWorldBanner),
    flags.lan === true || flags.publicUrl !== undefined
      ? qrForTerminal(link)
      : '  Only this machine can connect. Add --lan to let others in.',
    '  Ctrl+C stops the server.',
    '',
  ].join('\n')
}
