// Stores all that one server's rooms write, a batch at a time. What comes while one is on its way makes up the next.
import { Batch } from './batch.js'
import type { Database } from './database.js'

/** Rooms are told to wait once a commit has taken this many milliseconds. */
const LATE = 1500

export const SLOW = 'the database is slow to answer'

export interface CommitEvents {
  /** The server has lost its lease. */
  fenced(): void
  stored(bytes: number, seconds: number): void
}

interface Group {
  readonly batch: Batch
  /** What waits for it to be stored. */
  readonly jobs: (() => void)[]
}

/** They last as long as one lease. */
export class Commits {
  /** Why changes are not being stored, as half a sentence, while they are not. */
  trouble: string | undefined
  readonly watchers = new Set<(trouble: string | undefined) => void>()
  private sent: Group | undefined
  private next: Group | undefined
  private count = 0
  private readonly life = new AbortController()

  constructor(
    private readonly database: Database,
    private readonly server: string,
    private readonly events: CommitEvents,
  ) {}

  /** Is aborted once nothing more will be stored. */
  get ended(): AbortSignal {
    return this.life.signal
  }

  /** The batch to add a change to. */
  batch(): Batch {
    if (this.ended.aborted) return new Batch()
    if (this.next === undefined && this.sent === undefined) setImmediate(() => void this.storeAll())
    return (this.next ??= { batch: new Batch(), jobs: [] }).batch
  }

  /** Does a job, in its turn, once all changes so far are stored. If they never are, it is never done. */
  after(job: () => void): void {
    const last = this.next ?? this.sent
    if (this.ended.aborted) return
    if (last === undefined) job()
    else last.jobs.push(job)
  }

  /** Resolves once all changes so far are stored, or never will be, and says which. */
  settled(): Promise<boolean> {
    return new Promise((resolve) => {
      const lost = (): void => resolve(false)
      if (this.ended.aborted) return lost()
      this.ended.addEventListener('abort', lost)
      this.after(() => {
        this.ended.removeEventListener('abort', lost)
        resolve(true)
      })
    })
  }

  end(): void {
    this.life.abort()
  }

  private async storeAll(): Promise<void> {
    while (this.next !== undefined) {
      const { batch, jobs } = (this.sent = this.next)
      this.next = undefined
      const isStored = await this.store(batch)
      if (this.ended.aborted) return
      if (!isStored) return this.events.fenced()
      for (const job of jobs) job()
      this.setTrouble(undefined)
    }
    this.sent = undefined
  }

  /** The batch has its number, so sending it again does no harm if it was only the answer that was lost. */
  private async store(batch: Batch): Promise<boolean> {
    const statement = batch.statement(this.server, ++this.count)
    const began = performance.now()
    let why = SLOW
    const late = setInterval(() => this.setTrouble(why), LATE)
    const [answer] = await this.database
      .insist(
        () => this.database.query<{ stored: boolean }>(...statement),
        (error) => Boolean((why = error.message)) && !this.ended.aborted,
      )
      .catch(() => [])
    clearInterval(late)
    if (answer?.stored) this.events.stored(batch.bytes, (performance.now() - began) / 1000)
    return answer?.stored === true
  }

  private setTrouble(trouble: string | undefined): void {
    if (trouble === this.trouble || this.ended.aborted) return
    this.trouble = trouble
    for (const watch of this.watchers) watch(trouble)
  }
}
