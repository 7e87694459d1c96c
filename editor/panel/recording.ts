// What the panel shows, and what its buttons do. A recording is plain data, so a program may be in another thread.

/** One line in the list of events. It stands for the steps from `first` to `last`. */
export interface Row {
  readonly first: number
  readonly last: number
  readonly text: string
  readonly printed: string
}

export interface Recording {
  /** The numbers of the oldest step that is kept, of the newest, and of the one on show. */
  readonly first: number
  readonly last: number
  readonly current: number
  readonly state: string
  /** The rows around the step on show, oldest first. */
  readonly rows: readonly Row[]
  /** What was printed in a step that had a fault. */
  readonly lastWords: string
  readonly hint: string
  readonly isPaused: boolean
  readonly isOver: boolean
  readonly canTick: boolean
  /** How many events from the universe wait for the pause to end. A world that runs alone has no such number. */
  readonly waiting: number | undefined
}

/** The ways to move through a recording. The program may have gone on since it was drawn, so none takes its word. */
export interface Moves {
  togglePause(): void
  goTo(number: number): void
  stepBy(count: number): void
  tick(): void
  deliver(): void
}

export interface Recorder extends Moves {
  /** There is none until the program has started. */
  recording(): Recording | undefined
  /** Makes a GIF of the steps that are kept, and tells how far it has got, from 0 to 1. Only a world has pictures. */
  readonly gif?: (progress: (fraction: number) => void) => Promise<Uint8Array>
}

/** How many characters of a state fit across the panel, and how many lines are shown. */
export const STATE_ROOM = { lines: 300, columns: 40 }

/** The list has this many rows around the one on show. The slider reaches the rest. */
const ROWS = 200

export function around<T>(rows: readonly T[], isReached: (row: T) => boolean): readonly T[] {
  const end = Math.min(rows.length, Math.max(ROWS, rows.findIndex(isReached) + ROWS / 2))
  return rows.slice(Math.max(0, end - ROWS), end)
}
