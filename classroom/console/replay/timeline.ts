// Goes to any step of a journal, forward or back, without playing it all from the start each time.
import { History } from '../../../core/program/history.js'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Runner } from '../../../universe/runner.js'
import { type JournalReader, readJournal } from '../../../universe/journal/read.js'
import { type Bookmark, replay, type Replayed } from '../../../universe/journal/replay.js'
import type { UniverseMoment } from '../../../universe/step.js'
import { addRecent, type RecentStep } from './recent-steps.js'
import type { StoredJournal } from '../../../universe/journal/store.js'

/** A room just after step `number`, and the steps that led there. */
export interface Scene {
  readonly number: number
  readonly moment: UniverseMoment<unknown>
  readonly recent: readonly RecentStep[]
}

/** A replay under way. */
interface Cursor {
  readonly journal: JournalReader
  readonly steps: Generator<Replayed, void>
  readonly recent: RecentStep[]
  number: number
  moment: UniverseMoment<unknown>
}

/** Bookmarks fall on multiples of this. A replay starts at least this far back, to have steps to show. */
const STRIDE = 128

export class Timeline {
  private readonly spread = new History<Bookmark>({ spacing: STRIDE, most: 64, keep: 'spread' })
  /** Where a replay last passed. */
  private readonly near = new History<Bookmark>({ most: 24, keep: 'near' })
  /** At a live room's end. */
  private readonly latest = new History<Bookmark>({ most: 2, keep: 'near' })
  private cursor: Cursor | undefined

  constructor(
    private readonly runner: Runner,
    private readonly stored: StoredJournal,
  ) {}

  /** Whether a bookmark at this step would be kept. */
  static wants(number: number): boolean {
    return number % STRIDE === 0
  }

  /** Takes a live room's newest bookmark. */
  keep(bookmark: Bookmark): void {
    this.latest.add(bookmark)
    this.spread.add(bookmark)
  }

  /** How many steps a search for `target` would replay, at most. */
  distanceTo(target: number): number {
    return target - (this.bookmarkFor(target)?.number ?? 0)
  }

  /** The step that the latest search has come to. */
  reached(): number {
    return this.cursor?.number ?? 0
  }

  /**
   * The scene at step `target`, or at the last step if there are fewer. If `isTimeUp` first, it gives undefined and
   * the next call goes on from there. It throws a PlainError if the journal is damaged or does not replay.
   */
  seek(target: number, isTimeUp: () => boolean = () => false): Scene | undefined {
    const cursor = this.cursorToward(target)
    // A replay that has thrown or ended cannot be taken up again.
    this.cursor = undefined
    while (cursor.number < target) {
      const { done, value } = cursor.steps.next()
      if (done) return sceneOf(cursor)
      this.advance(cursor, value)
      if (isTimeUp()) break
    }
    this.cursor = cursor
    return cursor.number === target ? sceneOf(cursor) : undefined
  }

  private advance(cursor: Cursor, { step, number, moment }: Replayed): void {
    if (step === undefined) return
    Object.assign(cursor, { number, moment })
    addRecent(cursor.recent, number, step)
    if (!Timeline.wants(number)) return
    const bookmark = { number, moment, position: { ...cursor.journal.position } }
    this.near.add(bookmark)
    this.spread.add(bookmark)
  }

  private bookmarkFor(target: number): Bookmark | undefined {
    return [this.spread, this.near, this.latest]
      .flatMap((history) => history.at(target - STRIDE) ?? [])
      .toSorted((a, b) => a.number - b.number)
      .at(-1)
  }

  private cursorToward(target: number): Cursor {
    const from = this.bookmarkFor(target)
    const { cursor } = this
    if (cursor && cursor.number <= target && cursor.number >= (from?.number ?? 0)) return cursor

    const journal = readJournal(this.stored)
    if (journal === undefined) throw new PlainError('it is empty')
    const { first, steps } = replay(this.runner, journal, from)
    return { journal, steps, recent: [], number: from?.number ?? 0, moment: from?.moment ?? first }
  }
}

const sceneOf = ({ number, moment, recent }: Cursor): Scene => ({ number, moment, recent: [...recent] })
