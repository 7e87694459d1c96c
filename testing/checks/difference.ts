// Where two values first differ, for when they are too long to compare by eye.
import { kindOf } from '../../core/kind.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { isIdentifier, printable, show } from '../../core/text/show.js'
import { type Bundle, isBundle } from '../../universe/bundle.js'
import { isSame } from './same.js'

/** The innermost parts that differ, and the way to them, such as '[5].name'. */
export interface Difference {
  readonly path: string
  readonly actual: unknown
  readonly expected: unknown
}

/** Of two values that are not the same. The path is empty when they differ as wholes. */
export function firstDifference(actual: unknown, expected: unknown, path = ''): Difference {
  if (typeof actual === 'string' && typeof expected === 'string') return inText(actual, expected, path)
  const part = pairsOf(actual, expected).find((pair) => !isSame(pair.actual, pair.expected))
  return part ? firstDifference(part.actual, part.expected, path + part.path) : { path, actual, expected }
}

/** The parts of two values of one kind, side by side. */
function pairsOf(a: unknown, b: unknown): readonly Difference[] {
  if (Array.isArray(a) && Array.isArray(b)) {
    const length = Math.min(a.length, b.length) + 1
    return Array.from({ length }, (_, at) => ({ path: `[${at}]`, actual: a[at], expected: b[at] }))
  }
  if (isBundle(a) && isBundle(b)) return pairsInBundles(a, b)
  if (!hasFields(a) || !hasFields(b) || kindOf(a) !== kindOf(b)) return []
  return Object.keys({ ...b, ...a }).map((key) => ({
    path: isIdentifier(key) ? `.${key}` : `[${show(key)}]`,
    actual: a[key],
    expected: b[key],
  }))
}

const hasFields = (value: unknown): value is Readonly<Record<string, unknown>> =>
  isPlainObject(value) || kindOf(value) === 'Package'

/** Mail is compared world by world, since its order matters only to the world that gets it. */
function pairsInBundles(a: Bundle<unknown, unknown>, b: Bundle<unknown, unknown>): readonly Difference[] {
  const worlds = new Set([...b.mails, ...a.mails].map(({ to }) => to))
  return [
    { path: '.state', actual: a.state, expected: b.state },
    ...[...worlds].map((world) => {
      const [actual, expected] = [a, b].map(({ mails }) =>
        mails.filter(({ to }) => to === world).map(({ message }) => message),
      )
      return { path: `(the messages to ${printable(world)})`, actual, expected }
    }),
    { path: '.disconnects', actual: a.disconnects.toSorted(), expected: b.disconnects.toSorted() },
  ]
}

/** So many characters that two texts share are shown before the first that differs. */
const LEAD = 20

function inText(actual: string, expected: string, path: string): Difference {
  let shared = 0
  while (shared < actual.length && actual[shared] === expected[shared]) shared++
  if (shared <= 2 * LEAD) return { path, actual, expected }
  const from = shared - LEAD
  return { path: `${path}.slice(${from})`, actual: actual.slice(from), expected: expected.slice(from) }
}
