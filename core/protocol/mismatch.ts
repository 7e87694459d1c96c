import { isIdentifier, show } from '../text/show.js'

/** The part of a value that is wrong. `path` leads to it from the top: ['card', 'rank']. */
export interface Mismatch {
  readonly path: readonly (string | number)[]
  readonly expected: string
  /** What is there instead, in words. */
  readonly found: string
  /** A further sentence, when a real name would help. */
  readonly hint?: string
}

export const mismatch = (expected: string, found: string, hint?: string): Mismatch => ({
  path: [],
  expected,
  found,
  hint,
})

/** The same mismatch, seen from one level up. */
export const under = (key: string | number, inner: Mismatch): Mismatch => ({ ...inner, path: [key, ...inner.path] })

/** At message.card.rank, expected a number but found 'K'. */
export function describeMismatch(subject: string, { path, expected, found, hint }: Mismatch): string {
  const steps = path.map((key) => (typeof key === 'string' && isIdentifier(key) ? `.${key}` : `[${show(key, 40)}]`))
  const route = steps.length > 12 ? [...steps.slice(0, 6), '…', ...steps.slice(-3)] : steps
  const opening = path.length === 0 ? `Expected the ${subject} to be` : `At ${subject}${route.join('')}, expected`
  return `${opening} ${expected}, but found ${found}.${hint === undefined ? '' : ` ${hint}`}`
}
