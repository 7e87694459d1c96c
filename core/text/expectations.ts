// How the functions that make images and sounds check their arguments.
import { wrongArgument, wrongArgumentCount } from './arguments.js'
import { counted, listed, show } from './show.js'
import { nearestName } from './spelling.js'

/** What an argument must be. `hint` may add a sentence about a value that was refused. */
export interface Expectation {
  readonly words: string
  readonly accepts: (value: unknown) => boolean
  readonly hint?: (value: unknown) => string
}

export const isNumber = (value: unknown): value is number => Number.isFinite(value)

export const isWholeBetween = (value: unknown, least: number, most: number): value is number =>
  isNumber(value) && Number.isInteger(value) && value >= least && value <= most

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null

export const ANYTHING: Expectation = { words: 'any value', accepts: () => true }
export const STRING: Expectation = { words: 'a string', accepts: (value) => typeof value === 'string' }
export const NUMBER: Expectation = { words: 'a number', accepts: isNumber }
export const LENGTH: Expectation = { words: 'a number, zero or more', accepts: (n) => isNumber(n) && n >= 0 }
export const POSITIVE: Expectation = { words: 'a number greater than zero', accepts: (n) => isNumber(n) && n > 0 }
export const BYTE: Expectation = { words: 'a whole number from 0 to 255', accepts: (n) => isWholeBetween(n, 0, 255) }
export const WHOLE: Expectation = {
  words: 'a whole number, zero or more',
  accepts: (n) => isWholeBetween(n, 0, Infinity),
}
export const PATH: Expectation = {
  words: "a file's path",
  accepts: (path) => typeof path === 'string' && path !== '' && !path.includes('\0'),
}

/** A sentence that offers the name that `value` is probably a slip for, or nothing. */
export function nearSpelling(value: unknown, names: readonly string[]): string {
  const near = typeof value === 'string' ? nearestName(value, names) : undefined
  return near === undefined ? '' : `The nearest name is ${show(near)}.`
}

export function oneOf(names: readonly string[]): Expectation {
  return {
    words: listed(
      names.map((name) => `'${name}'`),
      'or',
    ),
    accepts: (value) => names.includes(value as string),
    hint: (value) => nearSpelling(value, names),
  }
}

export function arrayOf(words: string, item: Expectation, least = 0): Expectation {
  const firstWrong = (items: readonly unknown[]): number => items.findIndex((value) => !item.accepts(value))
  return {
    words,
    accepts: (value) => Array.isArray(value) && value.length >= least && firstWrong(value) < 0,
    hint(value) {
      const items: readonly unknown[] = Array.isArray(value) ? value : []
      const at = firstWrong(items)
      return at < 0 ? '' : `The item at index ${at} is ${show(items[at])}. ${item.hint?.(items[at]) ?? ''}`.trim()
    },
  }
}

/** Refuses `value` unless it is as expected. `position` counts from 1. */
export function checkOne(name: string, position: number, expected: Expectation, value: unknown): void {
  if (expected.accepts(value)) return
  const error = wrongArgument(name, position, expected.words, value)
  const hint = expected.hint?.(value) ?? ''
  throw hint === '' ? error : new TypeError(`${error.message} ${hint}`)
}

/** Refuses a call unless it has one argument, as expected, for each expectation. */
export function check(name: string, given: ArrayLike<unknown>, ...expected: readonly Expectation[]): void {
  checkCount(name, given, expected.length)
  expected.forEach((expectation, index) => checkOne(name, index + 1, expectation, given[index]))
}

/** Refuses a call unless its number of arguments is one of `counts`. */
export function checkCount(name: string, given: ArrayLike<unknown>, ...counts: readonly number[]): void {
  if (counts.includes(given.length) || (counts.includes(given.length - 2) && isArrayCallback(given))) return
  const expected = counts.map((count, at) => (at === counts.length - 1 ? counted(count, 'argument') : `${count}`))
  throw wrongArgumentCount(name, listed(expected, 'or'), given.length)
}

/** `images.map(imageWidth)` passes an index and the array after each image. That is not the student's mistake. */
function isArrayCallback(given: ArrayLike<unknown>): boolean {
  const [item, index, array] = Array.from(given).slice(-3)
  return Array.isArray(array) && typeof index === 'number' && Object.is(array[index], item)
}
