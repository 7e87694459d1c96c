// What a server tells Prometheus. No label is anything that a student wrote. See docs/servers.md.
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'
import type { Report } from '../../universe/room/reports.js'
import type { ClusterServer } from '../cluster/cluster-server.js'
import type { Switchboard } from '../process/switchboard.js'
import type { Gallery } from '../published/gallery.js'

type Reading = number | readonly (readonly [game: string, value: number])[]

export class Metrics {
  readonly registry = new Registry()
  private readonly registers = [this.registry]
  private readonly reports = new Counter({
    name: 'teachpack_reports_total',
    help: 'Faults, refusals and notes, as the terminal shows them.',
    labelNames: ['type'],
    registers: this.registers,
  })
  private readonly commits = new Histogram({
    name: 'teachpack_commit_seconds',
    help: 'How long each commit of journals to the database took.',
    buckets: [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3],
    registers: [],
  })
  private committedBytes = 0

  constructor() {
    collectDefaultMetrics({ register: this.registry })
  }

  followGames(switchboard: Switchboard): void {
    const used = (part: 'worlds' | 'rooms'): Reading =>
      switchboard.games().map(({ game, listings }) => [game, listings.usage[part]])
    this.add(Gauge, 'worlds', "Worlds in this server's rooms, connected or away.", () => used('worlds'))
    this.add(Gauge, 'rooms', "Rooms in this server's memory.", () => used('rooms'))
    this.add(Gauge, 'game_up', 'Whether the game is answering.', () =>
      switchboard.games().map((game) => [game.game, Number(game.trouble() === undefined)]),
    )
  }

  reported({ type }: Report, count: number): void {
    this.reports.inc({ type }, count)
  }

  readonly committed = (bytes: number, seconds: number): void => {
    this.commits.observe(seconds)
    this.committedBytes += bytes
  }

  /** Students name their games, so those are counted together. */
  followGallery({ here }: Gallery): void {
    const total = async (part: 'players' | 'rooms'): Promise<number> =>
      (await here.crowds()).reduce((sum, crowd) => sum + crowd[part], 0)
    this.add(Gauge, 'published_worlds', "Worlds in this server's published games.", () => total('players'))
    this.add(Gauge, 'published_rooms', "Rooms in play in this server's published games.", () => total('rooms'))
  }

  followCluster(clustered: ClusterServer): void {
    const { cluster } = clustered
    this.registry.registerMetric(this.commits)
    this.add(Counter, 'commit_bytes_total', 'Bytes of journals committed.', () => this.committedBytes)
    this.add(Gauge, 'database_up', 'Whether the database is answering.', () =>
      Number(clustered.trouble() === undefined),
    )
    this.add(Gauge, 'servers', 'Servers that have a lease.', () => cluster.servers.length)
    this.add(
      Gauge,
      'servers_linked',
      'Servers that this one can reach, itself too.',
      () => cluster.peers.others().length + 1,
    )
    this.add(Gauge, 'games_differing', 'Games whose code differs between servers.', () => clustered.differences.size)
    this.add(Counter, 'leases_lost_total', 'How often this server has lost its lease.', () => cluster.leasesLost)
    this.add(Counter, 'rooms_taken_over_total', 'Rooms that came from other servers.', () =>
      clustered.games.map(({ supervisor, takenOver }) => [supervisor.game, takenOver]),
    )
  }

  /** A metric that is read when Prometheus asks. */
  private add(
    Kind: typeof Gauge | typeof Counter,
    name: string,
    help: string,
    read: () => Reading | Promise<Reading>,
  ): void {
    const metric: Gauge | Counter = new Kind({
      name: `teachpack_${name}`,
      help,
      labelNames: ['game'],
      registers: this.registers,
      async collect() {
        const reading = await read()
        metric.reset()
        if (typeof reading === 'number') metric.inc(reading)
        else for (const [game, value] of reading) metric.inc({ game }, value)
      },
    })
  }
}
