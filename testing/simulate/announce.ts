// Lets a test runner know of the latest simulated run, so that a test which fails can be stepped through.
import type { Run } from './result.js'

/** Is given the way to get a run, or nothing after a search that found none. */
type Listener = (run: (() => Run) | undefined) => void

let listener: Listener | undefined

export const announceRun: Listener = (run) => listener?.(run)

export function listenForRuns(other: Listener): void {
  listener = other
}
