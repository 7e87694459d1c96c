import { messageOf } from '../../core/text/show.js'
import type { JournalWriter } from './write.js'

/** How long to wait before trying a store that refused again, in milliseconds. */
const RETRY = 500

/** Commits a journal, and keeps track of a store that refuses. What was not written is kept, so nothing is lost. */
export class Committer {
  /** Why the journal cannot be written, while it cannot. */
  trouble: string | undefined
  private retrying: ReturnType<typeof setInterval> | undefined

  constructor(
    private readonly writer: JournalWriter,
    /** Hears, in a sentence, that the trouble has begun or is over. */
    private readonly changed: (news: string) => void,
    /** Is called again and again while there is trouble. It should lead to another commit. */
    private readonly retry: () => void,
  ) {}

  /** Whether everything so far is stored. */
  commit(): boolean {
    const before = this.trouble
    try {
      this.writer.commit()
      this.trouble = undefined
    } catch (error) {
      this.trouble = messageOf(error)
    }
    if (this.trouble === before) return before === undefined

    const where = this.writer.stored.location()
    clearInterval(this.retrying)
    if (this.trouble === undefined) this.changed(`${where} can be written again.`)
    else {
      this.retrying = setInterval(this.retry, RETRY)
      this.changed(`${where} cannot be written: ${this.trouble}. The room waits, and goes on once it can be.`)
    }
    return this.trouble === undefined
  }

  /** Tries no more. */
  stop(): void {
    clearInterval(this.retrying)
  }
}
