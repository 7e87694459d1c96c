// Checks on objects of clauses and options. One that was misspelt and did nothing would be hard to notice.
import { isPlainObject } from '../protocol/message.js'
import { listed, show } from '../text/show.js'
import { nearestName } from '../text/spelling.js'

/** What one clause or option must be. */
export interface Rule {
  readonly expected: string
  readonly accepts: (value: unknown) => boolean
  readonly required?: boolean
  /** Names that people write when they mean this one. */
  readonly mistakenAs?: readonly string[]
}

export type Rules = Readonly<Record<string, Rule>>

export const rule = (expected: string, accepts: Rule['accepts']): Rule => ({ expected, accepts })

export const required = (optional: Rule): Rule => ({ ...optional, required: true })

export const A_FUNCTION = rule('a function', (value) => typeof value === 'function')
export const A_STRING = rule('a string', (value) => typeof value === 'string')
export const A_BOOLEAN = rule('true or false', (value) => typeof value === 'boolean')
export const ABOVE_ZERO = rule('a number above 0', (value) => Number.isFinite(value) && (value as number) > 0)

export function oneOfNames(...names: readonly string[]): Rule {
  const quoted = names.map((name) => show(name))
  return rule(listed(quoted, 'or'), (value) => names.includes(value as string))
}

/** Throws unless everything in `given` has a rule and keeps to it. `noun` is what the caller's docs call an entry. */
export function checkOptions(caller: string, given: unknown, rules: Rules, noun = 'option'): void {
  if (!isPlainObject(given))
    throw new TypeError(`${caller}: expects an object of ${noun}s, but was given ${show(given)}.`)
  const known = Object.keys(rules)
  const unknown = Object.keys(given).find((name) => !known.includes(name))
  if (unknown !== undefined) {
    const near = known.find((name) => rules[name]?.mistakenAs?.includes(unknown)) ?? nearestName(unknown, known)
    const help = near === undefined ? `Its ${noun}s are ${listed(known.toSorted(), 'and')}.` : `Did you mean ${near}?`
    throw new TypeError(`${caller}: has no ${noun} named ${show(unknown)}. ${help}`)
  }
  for (const [name, { expected, accepts, required: isRequired }] of Object.entries(rules)) {
    const value = given[name]
    if (value === undefined ? isRequired : !accepts(value)) {
      const found = value === undefined ? `there is no such ${noun}` : `was given ${show(value)}`
      throw new TypeError(`${caller}: expects ${name} to be ${expected}, but ${found}.`)
    }
  }
}
