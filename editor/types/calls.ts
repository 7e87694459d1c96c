// What the editor asks TypeScript. None of a student's code runs in that worker, so its answers can be trusted.
import type { LibraryNames } from '../../compile/missing-names.js'
import type { Problem } from '../../compile/problem.js'

/** A project's texts, and the files to look at besides those that they import. */
export interface Subject {
  readonly texts: ReadonlyMap<string, string>
  readonly roots: readonly string[]
}

export interface Spot extends Subject {
  readonly path: string
  readonly offset: number
}

/** What a name is, and what its comment says. */
export interface Help {
  readonly type: string
  readonly docs: string
}

export interface Suggestion {
  readonly label: string
  readonly kind: string
  /** The library that it has to be imported from, if it has not been. */
  readonly home?: string
  readonly boost: number
}

export interface TypesCalls {
  start(declarations: Uint8Array, libraries: LibraryNames): void
  /** Gives the `failures` of a run in the best words that there are for them, and whatever else is wrong. */
  review(
    subject: Subject,
    failures: readonly Problem[],
  ): Promise<{ reworded: readonly Problem[]; others: readonly Problem[] }>
  suggest(spot: Spot): { readonly from: number; readonly suggestions: readonly Suggestion[] } | undefined
  helpWith(spot: Spot, suggestion: Suggestion): Help | undefined
  helpAt(spot: Spot): (Help & { readonly from: number; readonly to: number }) | undefined
}
