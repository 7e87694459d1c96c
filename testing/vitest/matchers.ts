import type { MatcherState } from 'vitest'
import { wrongArgument } from '../../core/text/arguments.js'
import { isIWorld, type IWorld } from '../../core/protocol/iworld.js'
import { type Image, kindOf } from '../../core/kind.js'
import { printable, show } from '../../core/text/show.js'
import { type Bundle, isBundle, makeBundle } from '../../universe/bundle.js'
import { imageEquals } from '../../world/image/drawing/equality.js'
import { isPackage } from '../../world/package.js'
import { describeReport, type Report } from '../explore/report.js'
import type { SecretReport } from '../checks/secrets.js'
import { describeDifference, imageInWords } from './difference.js'

declare module 'vitest' {
  // oxlint-disable-next-line typescript/no-explicit-any -- it must match vitest's own declaration
  interface Matchers<T = any> {
    /** What a universe's handler returned has mail for `world`: this message, or any if none is given. */
    toMail(world: IWorld, message?: unknown): void
    /** What a universe's handler returned disconnects `world`. */
    toDrop(world: IWorld): void
    /** What a world's handler returned sends this message, or any if none is given. */
    toSend(message?: unknown): void
    /** The image looks the same as `expected`. If not, a picture of the difference is saved. */
    toEqualImage(expected: Image): void
    /** The verdict of `explore` is 'safe'. If not, the report and its diagram are shown. */
    toBeSafe(): void
    /** The verdict of `checkSecret` is 'kept'. If not, the leak is shown. */
    toBeKept(): void
  }
}

interface Verdict {
  readonly pass: boolean
  readonly message: () => string
}

export const isImage = (value: unknown): value is Image => kindOf(value) === 'Image'

/** A matcher given the wrong kind of thing throws, so that `.not` cannot turn a mistake into a pass. */
const wrongSubject = (matcher: string, expected: string, given: unknown): Error =>
  new TypeError(`${matcher}: expects ${expected} inside expect(...), but found ${show(given)}.`)

/** A plain state is a bundle that sends nothing. */
function bundleIn(matcher: string, result: unknown, world: unknown): Bundle<unknown, unknown> {
  if (!isIWorld(world)) throw wrongArgument(matcher, 1, 'a world', world)
  if (result === undefined || isPackage(result)) throw wrongSubject(matcher, 'a bundle or a state', result)
  return isBundle(result) ? result : makeBundle(result)
}

const expectation = ({ isNot }: MatcherState): string => (isNot ? 'Did not expect' : 'Expected')

const fits = (state: MatcherState, message: unknown, wanted: unknown): boolean =>
  wanted === undefined || state.equals(message, wanted, [...state.customTesters, state.utils.iterableEquality])

const wantedInWords = (wanted: unknown): string => (wanted === undefined ? 'a message' : show(wanted, 300))

export const MATCHERS = {
  toMail(this: MatcherState, result: unknown, world: IWorld, wanted?: unknown): Verdict {
    const { mails } = bundleIn('toMail', result, world)
    const listing = mails.slice(0, 20).map(({ to, message }) => `\n  to ${printable(to)}: ${show(message, 300)}`)
    const found =
      mails.length === 0 ? 'there is no mail.' : `the mail is:${listing.join('')}${mails.length > 20 ? '\n  …' : ''}`
    return {
      pass: mails.some(({ to, message }) => to === world && fits(this, message, wanted)),
      message: () => `${expectation(this)} ${printable(world)} to be sent ${wantedInWords(wanted)}, but ${found}`,
    }
  },

  toDrop(this: MatcherState, result: unknown, world: IWorld): Verdict {
    const { disconnects } = bundleIn('toDrop', result, world)
    const found = disconnects.length === 0 ? 'nobody is' : `those dropped are ${show(disconnects)}`
    return {
      pass: disconnects.includes(world),
      message: () => `${expectation(this)} ${printable(world)} to be dropped, but ${found}.`,
    }
  },

  toSend(this: MatcherState, result: unknown, wanted?: unknown): Verdict {
    if (result === undefined || isBundle(result)) throw wrongSubject('toSend', 'a package or a state', result)
    const found = isPackage(result) ? `it sends ${show(result.message, 300)}` : 'it sends nothing'
    return {
      pass: isPackage(result) && fits(this, result.message, wanted),
      message: () => `${expectation(this)} the world to send ${wantedInWords(wanted)}, but ${found}.`,
    }
  },

  toEqualImage(actual: unknown, expected: unknown): Verdict {
    if (!isImage(actual)) throw wrongSubject('toEqualImage', 'an image', actual)
    if (!isImage(expected)) throw wrongArgument('toEqualImage', 1, 'an image', expected)
    const pass = imageEquals(actual, expected)
    const message = (): string =>
      pass
        ? `Expected two different images, but both are ${imageInWords(actual)}`
        : `The images differ.\n${describeDifference(actual, expected)}`
    return { pass, message }
  },

  toBeSafe(report?: Report): Verdict {
    if (!Array.isArray(report?.trace) || report.verdict === undefined)
      throw wrongSubject('toBeSafe', 'a report from explore', report)
    return { pass: report.verdict === 'safe', message: () => describeReport(report) }
  },

  toBeKept(report?: SecretReport): Verdict {
    if (report?.verdict !== 'kept' && report?.verdict !== 'leaked')
      throw wrongSubject('toBeKept', 'a report from checkSecret', report)
    return { pass: report.verdict === 'kept', message: () => report.summary }
  },
}
