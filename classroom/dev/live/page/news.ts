export const LIVE_PATH = '/_teachpack/live'

/** What `teachpack run` tells its pages. */
export interface LiveNews {
  /** Changes with each save that could be built. A page of another build reloads. */
  readonly build: string
  /** Whether the last save could not be built, so that an earlier one is running. */
  readonly isBehind?: boolean
  /** Each in words, with the student's line. */
  readonly problems: readonly string[]
}
