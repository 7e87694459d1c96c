// Examples beside the code. Here they are only announced: whoever wants them judged listens, in a run of its own.

export interface Example {
  readonly actual: unknown
  readonly expected: unknown
  /** Its stack leads to the example's line. */
  readonly trace: Error
}

declare global {
  /** Who hears of the examples in this thread, if anybody does. Every copy of teachpack finds them here. */
  var __examples: ((example: Example) => void) | undefined
}

/**
 * An example: `actual` should be the same as `expected`. Write it outside any function, below the constants that it
 * uses. Images are compared by their look, and numbers but for rounding. One that fails does not stop the program.
 *
 *     checkExpect(double(4), 8)
 */
export function checkExpect<T>(actual: T, expected: T): void
export function checkExpect(...values: readonly unknown[]): void {
  if (values.length !== 2)
    throw new TypeError(
      `checkExpect: expects two arguments, a value and what it should be, but was given ${values.length}.`,
    )
  globalThis.__examples?.({ actual: values[0], expected: values[1], trace: new Error() })
}
