// A world's playback, as the panel sees it.
import type { Fold } from '../../core/program/fold-ticks.js'
import { showLines } from '../../core/text/show-lines.js'
import { describeRow, type Entry, rowsOf } from './event-log.js'
import { framesOf } from './frames.js'
import { makeGif } from './gif.js'
import type { Playback } from './playback.js'
import type { Printout } from './printout.js'
import { around, type Recorder, type Recording, type Row, STATE_ROOM } from './recording.js'

export function recorderOf(playback: Playback): Required<Recorder> {
  const { subject } = playback
  /** Words are made once: for the state on show, and for the row that each entry ends. */
  let shown: { readonly entry: Entry; readonly state: string } | undefined
  const labels = new WeakMap<Entry, { readonly count: number; readonly text: string }>()

  function rowOf(fold: Fold<Entry>): Row {
    const { first, last, count } = fold
    const known = labels.get(last)
    const text = known?.count === count ? known.text : describeRow(fold)
    labels.set(last, { count, text })
    return { first: first.number, last: last.number, text, printed: textOf(last.printed) }
  }

  function recording(): Recording | undefined {
    const [entries, entry] = [playback.entries(), playback.current()]
    if (entry === undefined) return undefined
    if (shown?.entry !== entry) shown = { entry, state: showLines(entry.moment.state, STATE_ROOM) }
    return {
      first: (entries[0] ?? entry).number,
      last: (entries.at(-1) ?? entry).number,
      current: entry.number,
      state: shown.state,
      rows: around(rowsOf(entries), ({ last }) => last.number >= entry.number).map(rowOf),
      lastWords: textOf(playback.lastWords()),
      hint: hintFor(playback, entry === entries.at(-1)),
      isPaused: playback.isPaused(),
      isOver: playback.isOver(),
      canTick: subject.world.clauses.onTick !== undefined,
      waiting: subject.isAlone ? undefined : playback.waiting(),
    }
  }

  return {
    recording,
    togglePause: () => (playback.isPaused() ? playback.resume() : playback.pause()),
    goTo: (number) => playback.goTo(number),
    stepBy: (count) => playback.goTo((playback.current()?.number ?? 0) + count),
    tick: () => playback.tick(),
    deliver: () => playback.deliver(),
    gif: (progress) => makeGif(subject.world, subject.size(), framesOf(playback.entries()), progress),
  }
}

const textOf = (printed: Printout | undefined): string => printed?.lines().join('\n') ?? ''

function hintFor(playback: Playback, isLatest: boolean): string {
  if (playback.isOver()) return 'The world is over. Step back to see how it got here.'
  if (!playback.isPaused()) return 'Running.'
  if (isLatest) return 'Paused. A key or a click takes one step.'
  return playback.subject.isAlone
    ? 'Looking back. A key or a click goes on from here.'
    : 'Looking back. A key or a click goes on from the latest step.'
}
