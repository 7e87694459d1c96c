// A tick that sends nothing is quiet. In a list of steps such ticks are folded, so that they do not drown the rest.

/** One step, or `count` quiet ticks of the same `clock`. */
export interface Fold<T> {
  readonly first: T
  readonly last: T
  readonly count: number
  readonly clock: string | undefined
}

/** Whose clock it was, if a step is a quiet tick. */
type QuietClock<T> = (step: T) => string | undefined

/** Each clock's quiet ticks become one fold, which stands where the last of them did, until something else happens. */
export function foldTicks<T>(steps: readonly T[], quietClock: QuietClock<T>): readonly Fold<T>[] {
  const folds: Fold<T>[] = []
  for (const step of steps) addToFolds(folds, step, quietClock)
  return folds
}

/** The same, for steps that come one at a time. */
export function addToFolds<T>(folds: Fold<T>[], step: T, quietClock: QuietClock<T>): void {
  const clock = quietClock(step)
  const at = clock === undefined ? -1 : folds.findLastIndex((fold) => fold.clock === clock || fold.clock === undefined)
  const earlier = folds[at]?.clock === undefined ? undefined : folds.splice(at, 1)[0]
  folds.push({ first: earlier?.first ?? step, last: step, count: (earlier?.count ?? 0) + 1, clock })
}
