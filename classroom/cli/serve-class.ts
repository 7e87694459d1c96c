// `teachpack serve`: a server for a class.
import { join } from 'node:path'
import { nameKey } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import type { Limits } from '../../universe/room/limits.js'
import { describeReport, rationed, type Report } from '../../universe/room/reports.js'
import { consoleRoutes } from '../console/route.js'
import { TroublesFile } from '../console/troubles-file.js'
import { Troubles } from '../console/troubles.js'
import { lessonRoutes } from '../course/route.js'
import { BUNDLED_GAMES, findGame, type Game } from '../games/find.js'
import { lessonsIn } from '../grading/lessons.js'
import { type Links, linksTo } from './links.js'
import { classBanner } from './class-banner.js'
import { openCluster, serverAddress } from './serve-cluster.js'
import type { ClusterServer } from '../cluster/cluster-server.js'
import { Metrics } from '../monitoring/metrics.js'
import { monitoringRoutes } from '../monitoring/route.js'
import { type Keys, keysIn } from '../store/folder-keys.js'
import type { Bounds, CountedReport } from '../process/calls.js'
import { consoleGame } from '../process/console-game.js'
import { openFront } from '../process/front.js'
import { Switchboard } from '../process/switchboard.js'
import { type ClassFlags, flagToRaise, type StudentLimits } from './flags.js'
import { prepareGames } from './prepare-games.js'
import { checkRacketPort } from './racket-port.js'
import { gameRoutes } from '../site/game/route.js'
import { siteListener } from '../site/app.js'
import { joinRoutes } from '../site/join/route.js'
import { staticRoutes } from '../site/static.js'
import { type ServedStudents, serveStudents } from './serve-students.js'
import { closeOnInterrupt } from './terminal.js'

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
  const joinCluster = await openCluster(flags)

  const troubles = new Troubles(flagToRaise)
  const print = rationed((report) =>
    console.error([describeReport(report), flagToRaise(report) ?? []].flat().join('\n  ')),
  )
  const metrics = new Metrics()
  function tell({ report, room, count }: CountedReport): void {
    metrics.reported(report, count)
    print(report)
    troubles.add(report, room, Date.now(), count)
  }
  const onReport = (report: Report): void => tell({ report, count: 1 })

  const found = distinct((names.length > 0 ? names : BUNDLED_GAMES).map(findGame))
  const { served, leftOut } = await prepareGames(found, bounds, tell)
  const hosted = served.filter(({ game }) => game.hasUniverse)
  checkRacketPort(flags, hosted.length > 0)

  const infos = served.map(({ game }) => game)
  let keys: Keys = { console: '' }
  let clustered: ClusterServer | undefined
  let unready: string | undefined = 'the server is starting'
  let students: ServedStudents | undefined
  const hosting = new Switchboard(
    hosted.map(({ supervisor }) => supervisor),
    leftOut,
    limits,
    password,
  )
  metrics.followGames(hosting)
  const front = await openFront({
    ...flags,
    switchboard: hosting,
    limits,
    origins,
    // Worlds come back to the port that they left, so that is what a restart finds its journals by.
    data: (port) => flags.data ?? join('.teachpack', String(port)),
    onReport,
    async prepare(port, folder = '') {
      clustered = await joinCluster?.({
        switchboard: hosting,
        troubles,
        limits: studentLimits,
        folder,
        onReport,
        onCommit: metrics.committed,
      })
      if (clustered !== undefined) metrics.followCluster(clustered)
      keys = clustered?.keys ?? keysIn(folder)
      if (!flags.editor) return clustered?.reception() ?? {}
      students = await serveStudents({
        hosting,
        games: infos,
        course: flags.course,
        lessons,
        origins,
        folder,
        key: keys.console,
        clustered,
        publishes: flags.publish,
        limits: { ...limits, ...studentLimits },
        joinLink: links(port)[0],
        onTrouble: (text) => onReport({ type: 'refused', text }),
      })
      if (students.gallery !== undefined) metrics.followGallery(students.gallery)
      return clustered?.reception() ?? {}
    },
    attach(http) {
      const detach = students?.attach(http) ?? (async () => {})
      clustered?.attach(http)
      return detach
    },
    pages(port) {
      const own = hosted.map(({ game, supervisor }) => consoleGame(game, supervisor))
      const games = clustered?.consoleGames(own) ?? (() => own)
      const rooms = clustered?.router ?? hosting
      const hasPassword = password !== undefined
      return siteListener([
        staticRoutes(),
        monitoringRoutes(metrics, () => unready ?? clustered?.trouble()),
        consoleRoutes({
          games,
          troubles,
          key: keys.console,
          hasPassword,
          hasClass: flags.editor,
          joinLink: () => links(port)[0],
        }),
        lessonRoutes(flags.course, flags.editor),
        ...(students?.routes ?? []),
        gameRoutes(() => ({ hosting: rooms, games: served, settings: { mode: 'serve', worlds: 1, isShared: true } })),
        ...(students?.later ?? []),
        joinRoutes(rooms, infos, { editor: flags.editor, gallery: flags.editor && flags.publish }),
      ])
    },
  })
  const troublesFile = new TroublesFile(front.dataFolder ?? '', troubles, onReport)
  closeOnInterrupt(async () => {
    unready = 'the server is stopping'
    clustered?.stop()
    await students?.close()
    await front.close().finally(() => troublesFile.flush())
  })
  const settings = {
    games: hosted.map(({ game }) => game.name),
    limits,
    password,
    origins,
    folder: front.dataFolder,
    tableKey: keys.table,
    hasConsole: true,
  }
  const cluster = clustered && { database: clustered.cluster.database.label, address: serverAddress(flags, front.port) }
  if (cluster !== undefined) await clustered?.host(hosted, settings, cluster.address)
  else {
    await Promise.all(hosted.map(({ supervisor, recipe }) => supervisor.host(recipe, settings)))
    hosting.shareCodes()
  }
  unready = undefined
  console.log(classBanner({ front, served, leftOut, links: links(front.port), key: keys.console, cluster }, flags))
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
