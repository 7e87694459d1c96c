// Checks on the options of simulate and explore. A misspelt option that did nothing would make a test pass wrongly.
import { findNonJson, isPlainObject } from '../core/message.js'
import type { ClauseRule } from '../core/program.js'
import { listed, show } from '../core/show.js'
import { nearestName } from '../core/spelling.js'
import { isKeyEvent } from '../world/keys.js'

export const rule = (expected: string, accepts: (value: unknown) => boolean): ClauseRule => ({ expected, accepts })

export const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0

export const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite)

export const A_BOOLEAN = rule('true or false', (value) => typeof value === 'boolean')
export const A_SEED = rule('a number or a string', (value) => typeof value === 'string' || Number.isFinite(value))
export const A_KEY = rule("a key such as ' ', 'a' or 'left'", isKeyEvent)
export const A_POINT = rule('a point, [x, y]', isPoint)
export const A_MESSAGE = rule('JSON data', (value) => findNonJson(value) === undefined)
export const TICKS = rule('a number of ticks, 0 or more', isAmount)

/** Throws unless every option has a rule and keeps to it. */
export function checkOptions(caller: string, options: unknown, rules: Readonly<Record<string, ClauseRule>>): void {
  if (!isPlainObject(options))
    throw new TypeError(`${caller}: expects an object of options, but was given ${show(options)}.`)
  const known = Object.keys(rules)
  for (const [name, given] of Object.entries(options)) {
    if (!known.includes(name)) {
      const near = nearestName(name, known)
      const help = near === undefined ? `Its options are ${listed(known, 'and')}.` : `Did you mean ${near}?`
      throw new TypeError(`${caller}: has no option named ${show(name)}. ${help}`)
    }
    const { expected, accepts } = rules[name] as ClauseRule
    if (given !== undefined && !accepts(given))
      throw new TypeError(`${caller}: expects ${name} to be ${expected}, but was given ${show(given)}.`)
  }
}
