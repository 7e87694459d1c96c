// What a check uses to say that something is wrong: the call, what was expected, and what came.
import { deepFreeze, isMutationError } from '../../core/program/freeze.js'
import type { Example } from '../../core/program/examples.js'
import type { Image } from '../../core/kind.js'
import { messageOf, show } from '../../core/text/show.js'
import { describeImage } from '../../world/image/drawing/describe.js'
import { imageHeight, imageWidth, isImage } from '../../world/image/values/sizes.js'
import type { Trace } from '../diagram/trace.js'
import { guardedCall } from '../simulate/guarded-call.js'
import { firstDifference } from './difference.js'
import { isSame } from './same.js'

/** What explains a failure better than words. */
interface Evidence {
  readonly expected?: Image
  readonly actual?: Image
  readonly trace?: Trace
  /** What the student's code threw. */
  readonly thrown?: unknown
}

export class CheckFailure extends Error {
  override readonly name = 'CheckFailure'

  constructor(
    lines: readonly string[],
    readonly evidence: Evidence,
  ) {
    super(lines.join('\n'))
  }
}

/** A run of the simulator, or a report of the explorer. */
type Traced = { readonly trace: Trace }

const ROOM = 400

/** Values that take no more characters than this can be compared at a glance. */
const GLANCE = 60

const inWords = (value: unknown, room = ROOM): string => {
  if (value === undefined) return 'nothing (undefined)'
  if (!isImage(value)) return show(value, room)
  return `an image, ${imageWidth(value)} by ${imageHeight(value)}: ${describeImage(value).slice(0, room)}`
}

const ifImage = (value: unknown): Image | undefined => (isImage(value) ? value : undefined)

/** A line that points into long values. What differs may lie beyond the part of them that is shown. */
function whereTheyDiffer(actual: unknown, expected: unknown): readonly string[] {
  if ([actual, expected].every((value) => inWords(value).length <= GLANCE)) return []
  const first = firstDifference(actual, expected)
  if (first.path === '') return []
  return [
    `Differs   at ${first.path}: expected ${inWords(first.expected, GLANCE)}, got ${inWords(first.actual, GLANCE)}`,
  ]
}

function compare(heading: readonly string[], actual: unknown, expected: unknown, evidence?: Evidence): void {
  if (isSame(actual, expected)) return
  const both = [`Expected  ${inWords(expected)}`, `Got       ${inWords(actual)}`]
  throw new CheckFailure([...heading, ...both, ...whereTheyDiffer(actual, expected)], {
    expected: ifImage(expected),
    actual: ifImage(actual),
    ...evidence,
  })
}

/** Throws unless an example holds. */
export const judgeExample = ({ actual, expected, trace }: Example): void =>
  compare([], actual, expected, { thrown: trace })

/**
 * Expects a call to produce a value. The arguments are frozen, as a handler's are.
 *
 *     expectCall(work.steer, [100, 'left'], 90)
 */
export function expectCall<Args extends readonly unknown[]>(
  f: (...args: Args) => unknown,
  args: NoInfer<Readonly<Args>>,
  expected: unknown,
): void {
  if (typeof f !== 'function') throw new CheckFailure(['Expected  a function', `Got       ${inWords(f)}`], {})
  const heading = `Call      ${f.name}(${args.map((arg) => show(arg, ROOM)).join(', ')})`
  deepFreeze(args)
  let actual: unknown
  try {
    actual = guardedCall(f.name || 'expectCall', f, args as Args)
  } catch (thrown) {
    const problem = isMutationError(thrown) ? 'it changed its argument, where it should make a new value' : undefined
    throw new CheckFailure(
      [heading, `Expected  ${inWords(expected)}`, `Got       an error: ${problem ?? messageOf(thrown)}`],
      { expected: ifImage(expected), thrown },
    )
  }
  compare([heading], actual, expected)
}

/**
 * Expects `actual`, which `what` names, to be the same as `expected`. With a run, a failure shows its diagram.
 *
 *     expectSame('what Bob was sent', run.sentTo('Bob'), ['your-turn'], run)
 */
export function expectSame(what: string, actual: unknown, expected: unknown, run?: Traced): void {
  compare([`Checked   ${what}`], actual, expected, { trace: run?.trace })
}

/**
 * Expects `actual` to pass a test, for when many answers are right. `expected` says in words what the test asks.
 *
 *     expectThat('the height', run.worlds.Ada, 'a number above 0', (y) => y > 0, run)
 */
export function expectThat<T>(
  what: string,
  actual: T,
  expected: string,
  passes: (actual: T) => boolean,
  run?: Traced,
): void {
  if (passes(actual)) return
  throw new CheckFailure([`Checked   ${what}`, `Expected  ${expected}`, `Got       ${inWords(actual)}`], {
    actual: ifImage(actual),
    trace: run?.trace,
  })
}
