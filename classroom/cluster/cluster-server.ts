// What `teachpack serve --database` has in place of a lone server's parts. See docs/architecture.md.
import { rm } from 'node:fs/promises'
import type { Server as HttpServer } from 'node:http'
import { join } from 'node:path'
import { makeSecret } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Report } from '../../universe/room/reports.js'
import { Guests } from '../../universe/server/racket/guests.js'
import type { Pings } from '../../universe/server/sockets.js'
import type { ConsoleGame } from '../console/console-game.js'
import type { Troubles } from '../console/troubles.js'
import type { Database } from '../database/database.js'
import { keyIn } from '../database/keys.js'
import type { HostSettings } from '../process/calls.js'
import type { Reception } from '../process/front.js'
import type { Recipe } from '../process/recipe.js'
import type { Supervisor } from '../process/supervisor.js'
import type { Switchboard } from '../process/switchboard.js'
import { knownSecret, TABLE_KEY } from '../prototype/cipher.js'
import type { Sharing } from '../published/gallery.js'
import type { Keys } from '../store/folder-keys.js'
import type { Records } from '../store/records.js'
import type { WorkLimits } from '../students/limits.js'
import type { Work } from '../students/work.js'
import { Cluster } from './cluster.js'
import { shutWhileCutOff } from './cut-off.js'
import { differencesAmong, editionOf } from './editions.js'
import { Router } from './router.js'
import { SharedAttendance } from './shared-attendance.js'
import { sharedConsoleGames, shareTroubles } from './shared-console.js'
import { gallerySharing } from './shared-gallery.js'
import { SharedGame } from './shared-game.js'
import { SharedProjects } from './shared-projects.js'
import { sharedRecords } from './shared-records.js'

export interface ClusterServerOptions {
  readonly database: Database
  readonly switchboard: Switchboard
  readonly troubles: Troubles
  readonly limits: WorkLimits
  /** The data folder, which has been claimed. The working copies go in it. */
  readonly folder: string
  readonly onReport: (report: Report) => void
  readonly onCommit: (bytes: number, seconds: number) => void
}

/** A lost machine hangs up on nobody, so a world must notice sooner than usual that its server has gone. */
const PINGS: Pings = { pingInterval: 2500, pingTimeout: 6000 }

export class ClusterServer {
  readonly router: Router
  readonly records: Records
  readonly work: Pick<Work, 'projects' | 'attendance'>
  readonly gallery: Sharing
  games: readonly SharedGame[] = []
  /** A sentence for each game that is not the same on all servers. */
  differences: ReadonlyMap<string, string> = new Map()
  private isLeaving = false
  private readonly copies: string

  static async join(options: ClusterServerOptions): Promise<ClusterServer> {
    const { database, onReport, onCommit } = options
    const sql = database.patient
    const keys = {
      console: await keyIn(sql, 'console', makeSecret()),
      table: await keyIn(sql, 'table', knownSecret() ?? makeSecret() + makeSecret()),
    }
    if (keys.table !== (process.env[TABLE_KEY] || keys.table))
      throw new PlainError(`${TABLE_KEY} is not the key to saved tables that ${database.label} has. Unset it.`)
    const key = await keyIn(sql, 'servers', makeSecret())
    const cluster = new Cluster({ database, key, onCommit, tell: (text) => onReport({ type: 'note', text }) })
    const clustered = new ClusterServer(cluster, keys, options)
    await clustered.dropCopies()
    await cluster.join()
    return clustered
  }

  private constructor(
    readonly cluster: Cluster,
    readonly keys: Keys,
    private readonly options: ClusterServerOptions,
  ) {
    this.copies = join(options.folder, 'copies')
    this.router = new Router(cluster, {
      switchboard: options.switchboard,
      want: ({ game, code }) => this.games.find(({ supervisor }) => supervisor.game === game)?.want(code),
    })
    this.records = sharedRecords(cluster)
    this.work = {
      projects: new SharedProjects(cluster, options.limits),
      attendance: new SharedAttendance(cluster.peers),
    }
    this.gallery = gallerySharing(cluster, this.copies)
    shareTroubles(cluster, options.troubles)
    cluster.watchers.beat.add(() => this.compareEditions())
  }

  reception(): Reception {
    const { router } = this
    const guests = new Guests({ limits: router.limits, report: this.options.onReport }, (...arrival) => {
      const room = router.accept(...arrival)
      return { heard: (frame) => room.heardText(JSON.stringify(frame)), closed: () => room.closed() }
    })
    return {
      accept: router.accept,
      pings: PINGS,
      probe: (game) => router.probe(game),
      takeRacket: (socket) => guests.add(socket),
      leave: () => this.leave().then(() => guests.close()),
    }
  }

  /** It must come after all else that listens. */
  attach(http: HttpServer): void {
    this.cluster.peers.attach(http)
    shutWhileCutOff(this.cluster, http)
  }

  consoleGames(own: readonly ConsoleGame[]): () => readonly ConsoleGame[] {
    return sharedConsoleGames(this.cluster, own)
  }

  /** Hosts the games, makes itself known to the other servers, and takes over the rooms that have none. */
  async host(
    hosted: readonly { readonly supervisor: Supervisor; readonly recipe: Recipe }[],
    settings: HostSettings,
    address: string,
  ): Promise<void> {
    const { cluster } = this
    const tell = (text: string): void => this.options.onReport({ type: 'storage', text })
    this.games = await Promise.all(
      hosted.map(async ({ supervisor, recipe }) => {
        const hangUp = (): void => this.router.hangUp(supervisor.game)
        const game = new SharedGame(cluster, supervisor, await editionOf(recipe), this.copies, { tell, hangUp })
        await supervisor.host(recipe, settings, game)
        return game
      }),
    )
    cluster.offers = () => {
      const served = this.games.filter(({ supervisor }) => !this.isLeaving && supervisor.givenUp === undefined)
      return { address, games: Object.fromEntries(served.map(({ supervisor, edition }) => [supervisor.game, edition])) }
    }
    await cluster.beat()
    await Promise.all(this.games.map((game) => game.adopt()))
  }

  /** Why nothing can be stored, as half a sentence, while that is so. */
  trouble(): string | undefined {
    return this.cluster.trouble ?? this.cluster.tenure.commits.trouble
  }

  /** Takes on nothing more. */
  stop(): void {
    this.isLeaving = true
    for (const game of this.games) game.stop()
  }

  /** Hands its rooms over. The games must have been closed. */
  private async leave(): Promise<void> {
    await this.cluster.leave()
    await Promise.all([this.options.database.close(), this.dropCopies()])
  }

  private dropCopies(): Promise<void> {
    return rm(this.copies, { recursive: true, force: true, maxRetries: 3 })
  }

  private compareEditions(): void {
    const before = this.differences
    this.differences = differencesAmong(this.cluster.servers)
    for (const [game, text] of this.differences)
      if (before.get(game) !== text) this.options.onReport({ type: 'note', game, text })
  }
}
