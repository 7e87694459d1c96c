// This server's place among the others: it keeps its lease, and takes a new one if it has lost that.
import { setTimeout as pause } from 'node:timers/promises'
import { messageOf } from '../../core/text/show.js'
import { Commits, SLOW } from '../database/commits.js'
import type { Database } from '../database/database.js'
import { tidy } from '../database/directory.js'
import { endExpired, giveUp, type Lease, LEASE_SECONDS, renew, type ServerRow, takeLease } from '../database/lease.js'
import { StoreError } from '../store/records.js'
import { Peers } from './peers.js'

/** A lease, and the way of all that is written under it. `commits.ended` says when it is over. */
export interface Tenure extends Lease {
  readonly commits: Commits
}

export interface ClusterOptions {
  readonly database: Database
  readonly key: string
  /** Hears what whoever runs the servers should know, as a sentence. */
  readonly tell: (text: string) => void
  readonly onCommit: (bytes: number, seconds: number) => void
}

/** Milliseconds: between two renewals, between two tidyings, and for the last commits of a server that is stopping. */
const TIME = { beat: 500, tidying: 60_000, lastCommits: 5000 }

/** The database is taken to be away after so many beats with no renewal. They are counted, so a freeze is none. */
const MISSED = 5

export class Cluster {
  readonly database: Database
  readonly peers: Peers
  readonly watchers = {
    /** After each renewal; and at each beat while there is trouble. */
    beat: new Set<() => void>(),
    missed: new Set<() => void>(),
    lost: new Set<() => void>(),
    /** News from other servers may have been missed. */
    linked: new Set<() => void>(),
  }
  /** Those that are ready, this one too. */
  servers: readonly ServerRow[] = []
  /** What it tells the others of itself. With no address, it is not ready for them. */
  offers: () => Omit<ServerRow, 'id'> = () => ({ address: '', games: {} })
  /** The last lease that it took. */
  tenure!: Tenure
  /** Why it cannot renew its lease, as half a sentence, while it cannot. */
  trouble: string | undefined
  leasesLost = 0
  private readonly lines: Readonly<Record<'lease' | 'commits', Database>>
  private missed = 0
  private failure: string | undefined
  /** When it last renewed its lease, and when it last did so after a gap. */
  private renewedAt: number | undefined
  private backAt = -Infinity
  private tidiedAt = performance.now()
  private beating: Promise<void> = Promise.resolve()
  private isLeaving = false

  constructor(private readonly options: ClusterOptions) {
    this.database = options.database
    this.lines = { lease: this.database.apart(), commits: this.database.apart() }
    this.peers = new Peers(options.key, {
      linked: () => this.watchers.linked.forEach((watch) => watch()),
      unreachable: (address, why) =>
        options.tell(
          `The server at ${address} cannot be reached from here (${why}). Each needs --lan, and --server-host if that is not its address.`,
        ),
    })
  }

  async join(): Promise<void> {
    await this.takeLease()
    setInterval(() => this.countBeat(), TIME.beat).unref()
    void (async () => {
      for (; !this.isLeaving; await pause(TIME.beat)) await this.beat()
    })()
  }

  /** Renews the lease now. */
  beat(): Promise<void> {
    return (this.beating = this.beating
      .then(() => this.renew())
      .catch((error: unknown) => void (this.failure = messageOf(error))))
  }

  /** The lease that it holds, as far as it knows. Throws a StoreError if there is none. */
  held(): Tenure {
    if (this.tenure.commits.ended.aborted) throw new StoreError('this server has lost its lease')
    return this.tenure
  }

  /** The ids of the servers that host a game. */
  hostsOf(game: string): readonly string[] {
    return this.servers.filter(({ games }) => Object.hasOwn(games, game)).map(({ id }) => id)
  }

  /** Whether its lease has run out by now, if the others can still reach the database. */
  isOverdue(): boolean {
    return this.missed * TIME.beat > (LEASE_SECONDS + 2) * 1000
  }

  /** Gives up all that it owns, once what has been written is stored. If the database is away, the lease runs out. */
  async leave(): Promise<void> {
    const { id, commits } = this.tenure
    await Promise.race([commits.settled(), pause(TIME.lastCommits, undefined, { ref: false })])
    this.isLeaving = true
    commits.end()
    await giveUp(this.database, id).catch(() => {})
    this.peers.follow(undefined, [])
  }

  private async takeLease(): Promise<void> {
    const lease = await takeLease(this.lines.lease, this.offers())
    const commits = new Commits(this.lines.commits, lease.id, {
      fenced: () => this.lose(),
      stored: this.options.onCommit,
    })
    this.tenure = { ...lease, commits }
  }

  private async renew(): Promise<void> {
    if (this.isLeaving) return
    if (this.tenure.commits.ended.aborted) await this.takeLease()
    const { id, commits } = this.tenure
    const { servers, isHeld, hasExpired } = await renew(this.lines.lease, id, this.offers())
    if (this.isLeaving || commits.ended.aborted) return
    if (this.trouble !== undefined) this.options.tell('The database can be reached again.')
    ;[this.trouble, this.failure, this.missed] = [undefined, undefined, 0]
    const now = performance.now()
    if (now - (this.renewedAt ?? now) > (LEASE_SECONDS * 1000) / 2) this.backAt = now
    this.renewedAt = now
    if (!isHeld) return this.lose()

    this.servers = servers.filter(({ address }) => address !== '')
    this.peers.follow(id, this.servers)
    // What kept this server from the database may have kept the others too, so they get a whole lease to come back.
    if (hasExpired && now - this.backAt > LEASE_SECONDS * 1000) this.endOthers().catch(() => {})
    for (const watch of this.watchers.beat) watch()
    if (now - this.tidiedAt < TIME.tidying || now - this.backAt < TIME.tidying) return
    this.tidiedAt = now
    void tidy(this.database, id).catch(() => {})
  }

  private async endOthers(): Promise<void> {
    for (const address of (await endExpired(this.database)).filter(Boolean))
      this.options.tell(`The server at ${address} has stopped answering. Its rooms go on elsewhere.`)
  }

  private countBeat(): void {
    if (++this.missed < MISSED || this.isLeaving) return
    this.trouble = this.failure ?? SLOW
    if (this.missed === MISSED)
      this.options.tell(`This server cannot renew its lease: ${this.trouble}. Rooms wait, and go on once it can.`)
    if (!this.tenure.commits.ended.aborted) this.peers.follow(this.tenure.id, this.servers)
    for (const watch of this.watchers.missed) watch()
  }

  /** Its rooms may be going on elsewhere. Nothing that waits to be written or told ever will be. */
  private lose(): void {
    const { commits } = this.tenure
    if (commits.ended.aborted) return
    commits.end()
    this.leasesLost++
    this.peers.follow(undefined, [])
    this.options.tell('This server was away for too long, and has lost its rooms to the others. It starts afresh.')
    for (const watch of this.watchers.lost) watch()
  }
}
