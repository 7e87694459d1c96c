import { show } from './show.js'

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']

/** 1 is 'first', 2 is 'second', 21 is '21st'. */
export function ordinal(position: number): string {
  const isTeen = Math.floor(position / 10) % 10 === 1
  return ORDINALS[position - 1] ?? `${position}${(!isTeen && ['th', 'st', 'nd', 'rd'][position % 10]) || 'th'}`
}

/**
 * The error for a wrong argument. `position` counts from 1.
 *
 *     circle: expects a number, zero or more as its first argument, but was given -1.
 */
export function wrongArgument(name: string, position: number, expected: string, given: unknown): Error {
  return new TypeError(
    `${name}: expects ${expected} as its ${ordinal(position)} argument, but was given ${show(given)}.`,
  )
}

/** The error for too few or too many arguments. `expected` is, say, '2 arguments (a state and a message)'. */
export function wrongArgumentCount(name: string, expected: string, given: number): Error {
  return new TypeError(`${name}: expects ${expected}, but was given ${given}.`)
}
