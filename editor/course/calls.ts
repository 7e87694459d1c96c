// What the editor and the worker that marks one exercise say to each other.
import type { Outline } from '../../testing/marking/mark.js'
import type { Outcome } from '../../testing/marking/outcome.js'
import type { Parcel } from '../sandbox/parcel.js'

export interface MarkerCalls {
  /** Loads an exercise's checks. None of the student's code has run yet. */
  outline(lesson: number, name: string, checks: Parcel): Outline
  mark(work: Parcel): void
}

export interface MarkerEditor {
  marked(outcome: Outcome): void
}
