// Goes to any step of a journal, forward or back, without playing it all from the start each time.
import { PlainError } from '../../../core/text/plain-error.js'
import type { Runner } from '../../../universe/runner.js'
import { type JournalReader, readJournal } from '../../../universe/journal/read.js'
import { type Bookmark, replay, type Replayed } from '../../../universe/journal/replay.js'
import type { UniverseMoment } from '../../../universe/step.js'
import { addBeat, type Beat } from './recent-steps.js'
import type { StoredJournal } from '../../../universe/journal/store.js'

/** A room just after step `number`, and the steps that led there. */
export interface Scene {
  readonly number: number
  readonly moment: UniverseMoment<unknown>
  readonly beats: readonly Beat[]
}

/** A replay under way. */
interface Cursor {
  readonly journal: JournalReader
  readonly steps: Generator<Replayed, void>
  readonly beats: Beat[]
  number: number
  moment: UniverseMoment<unknown>
}

/** Bookmarks fall on multiples of this. A replay starts at least this far back, to have steps to show. */
const STRIDE = 128

/** How many bookmarks are spread over the whole journal, kept where a replay last passed, and kept at a live room's end. */
const MOST = { spread: 64, near: 24, latest: 2 }

export class Timeline {
  private spacing = STRIDE
  private readonly spread = new Map<number, Bookmark>()
  private near: readonly Bookmark[] = []
  private latest: readonly Bookmark[] = []
  private cursor: Cursor | undefined

  constructor(
    private readonly runner: Runner,
    private readonly stored: StoredJournal,
  ) {}

  /** Whether a bookmark at this step would be kept. */
  wants(number: number): boolean {
    return number % STRIDE === 0
  }

  /** Takes a live room's newest bookmark. */
  keep(bookmark: Bookmark): void {
    this.latest = [...this.latest, bookmark].slice(-MOST.latest)
    this.addToSpread(bookmark)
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
    addBeat(cursor.beats, number, step)
    if (!this.wants(number)) return
    const bookmark = { number, moment, position: { ...cursor.journal.position } }
    this.near = [...this.near.filter((other) => other.number !== number), bookmark].slice(-MOST.near)
    this.addToSpread(bookmark)
  }

  /** When there are too many, every other one goes. */
  private addToSpread(bookmark: Bookmark): void {
    if (bookmark.number % this.spacing !== 0 || this.spread.set(bookmark.number, bookmark).size <= MOST.spread) return
    this.spacing *= 2
    for (const number of this.spread.keys()) if (number % this.spacing !== 0) this.spread.delete(number)
  }

  private bookmarkFor(target: number): Bookmark | undefined {
    return [...this.spread.values(), ...this.near, ...this.latest]
      .filter(({ number }) => number <= target - STRIDE)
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
    return { journal, steps, beats: [], number: from?.number ?? 0, moment: from?.moment ?? first }
  }
}

const sceneOf = ({ number, moment, beats }: Cursor): Scene => ({ number, moment, beats: [...beats] })
