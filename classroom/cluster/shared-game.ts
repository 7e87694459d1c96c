// One of the instructor's games on one server of several: which of its rooms are here.
import { messageOf } from '../../core/text/show.js'
import { codesInUse, letGo, takeOver } from '../database/directory.js'
import { MOST_SERVERS } from '../database/lease.js'
import { Died } from '../process/child.js'
import type { Supervisor } from '../process/supervisor.js'
import type { Copy, Mirror } from '../store/mirror.js'
import { StoreError } from '../store/records.js'
import type { Cluster } from './cluster.js'
import { Copies, type Made } from './copies.js'

/** Rooms are taken over this many at a time, so that many are shared out among the servers. */
const AT_ONCE = 25

export class SharedGame implements Mirror {
  takenOver = 0
  private readonly copies: Copies
  /** Whether the server may own journals that the game has not been told of. */
  private hasNew = true
  private adopting: Promise<void> | undefined
  private hasHandedBack = false
  /** The codes of rooms that worlds are waiting here for. */
  private readonly wanted = new Set<string>()
  private isStopped = false

  constructor(
    private readonly cluster: Cluster,
    readonly supervisor: Supervisor,
    readonly edition: string,
    root: string,
    private readonly server: { tell(text: string): void; hangUp(): void },
  ) {
    this.copies = new Copies(cluster, root, { game: supervisor.game, published: '', edition })
    cluster.watchers.beat.add(() => void this.adopt())
    cluster.watchers.lost.add(() => supervisor.restart())
  }

  async prepare(onTrouble: (trouble: string | undefined) => void): Promise<Copy> {
    const { database } = this.cluster
    const { tenure, copy } = await this.copies.make(onTrouble, async () => {
      this.supervisor.reserve(await codesInUse(database))
    })
    // Those who have been waiting for it to start may have come for a room that is no longer here.
    if (this.hasHandedBack) this.server.hangUp()
    this.hasHandedBack = false
    this.hasNew = true
    return { folder: copy.folder, take: (change) => copy.take(change), slot: { number: tenure.slot, of: MOST_SERVERS } }
  }

  /** Takes over the rooms that have no owner. Whatever fails is tried again at the next call. */
  adopt(): Promise<void> {
    return (this.adopting ??= this.adoptAll()
      .catch((error: unknown) => {
        if (!(error instanceof StoreError || error instanceof Died) && this.supervisor.trouble() === undefined)
          this.server.tell(`Rooms of ${this.supervisor.game} cannot be taken over: ${messageOf(error)}.`)
      })
      .finally(() => (this.adopting = undefined)))
  }

  /** Takes a room over ahead of those that sleep, if it has no owner. */
  want(code: string): void {
    this.wanted.add(code)
    void this.adopt()
  }

  stop(): void {
    this.isStopped = true
  }

  private async adoptAll(): Promise<void> {
    const { supervisor, cluster } = this
    const { current } = this.copies
    if (current === undefined || supervisor.trouble() !== undefined) return
    const calls = await supervisor.calls()
    for (let count = AT_ONCE; count === AT_ONCE && current === this.copies.current && !this.isStopped;) {
      const hadNew = this.hasNew
      this.hasNew = true
      count = await takeOver(cluster.database, current.copy.holder, AT_ONCE, [...this.wanted])
      this.wanted.clear()
      if (hadNew || count > 0) {
        const rows = await current.copy.fetch('new')
        await calls.adopt(rows.map(({ name }) => name))
        await current.copy.markLoaded(rows)
        this.takenOver += rows.filter(({ folder }) => folder === 'rooms').length
      }
      this.hasNew = current !== this.copies.current
    }
    if (current === this.copies.current) await this.handBack(current)
  }

  /** A room that does not replay here goes to a server that has the code which wrote it, as soon as there is one. */
  private async handBack({ tenure, copy }: Made): Promise<void> {
    const { supervisor } = this
    const editions = this.cluster.servers
      .map(({ games }) => games[supervisor.game])
      .filter((each) => each !== this.edition)
    if (editions.length === 0 || supervisor.trouble() !== undefined) return
    const stale = [...copy.rows.values()]
      .filter(({ edition, code }) => editions.includes(edition ?? '') && supervisor.listings.withCode(code)?.isStale)
      .map(({ id }) => id)
    if (stale.length === 0) return
    this.hasHandedBack = true
    await letGo(this.cluster.database, tenure.id, stale).finally(() => supervisor.restart())
  }
}
