import type * as Vitest from 'vitest'
import { wrongArgument } from '../../core/text/arguments.js'
import { type Image, kindOf } from '../../core/kind.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { show } from '../../core/text/show.js'
import { imageEquals } from '../../world/image/drawing/equality.js'
import { describeDifference, imageLabel } from './difference.js'
import { isImage, MATCHERS } from './matchers.js'

const prepared = new WeakSet<object>()

/** The last two images that an equality check found to differ. */
let unequal: readonly [Image, Image] | undefined

/**
 * Gives vitest our matchers, and has `toEqual` compare images by their look and print our values readably.
 * `teachpack test` does this by itself. With a vitest of your own, put it in a set-up file:
 *
 *     import * as vitest from 'vitest'
 *     addMatchers(vitest)
 */
export function addMatchers(vitest: Pick<typeof Vitest, 'expect' | 'chai'>): void {
  if (vitest?.chai === undefined)
    throw wrongArgument('addMatchers', 1, "the module, from import * as vitest from 'vitest',", vitest)
  const { expect, chai } = vitest
  if (prepared.has(expect)) return
  prepared.add(expect)

  expect.extend(MATCHERS)
  expect.addEqualityTesters([compareImages])
  expect.addSnapshotSerializer({ test: isImage, serialize: imageLabel })
  for (const name of ['toEqual', 'toStrictEqual', 'toMatchObject'])
    chai.Assertion.overwriteMethod(name, withReadableFailure)
}

function compareImages(a: unknown, b: unknown): boolean | undefined {
  if (!isImage(a) || !isImage(b)) return undefined
  if (imageEquals(a, b)) return true
  unequal = [a, b]
  return false
}

type Assertion = (this: unknown, ...args: unknown[]) => unknown
type Failure = Error & { actual?: unknown; expected?: unknown }

/** vitest prints the two sides of a failure itself, and would print an image's whole tree of shapes. */
function withReadableFailure(assertion: Assertion): Assertion {
  return function (...args) {
    unequal = undefined
    try {
      return assertion.apply(this, args)
    } catch (error) {
      if (error instanceof Error && 'actual' in error) makeReadable(error)
      throw error
    }
  }
}

function makeReadable(failure: Failure): void {
  const { actual, expected } = failure
  if (kindOf(actual) !== undefined || kindOf(expected) !== undefined) {
    const verb = failure.message.includes(' to not ') ? 'not to equal' : 'to equal'
    failure.message = `expected ${show(actual, 60)} ${verb} ${show(expected, 60)}`
  }
  if (unequal !== undefined) {
    const opening = isImage(actual) ? 'The images differ.' : failure.message
    failure.message = `${opening}\n${describeDifference(...unequal)}`
  }
  failure.actual = readable(actual, new Map())
  failure.expected = readable(expected, new Map())
}

/** A copy in which an image is a few words, and a package or a bundle is headed by what it is. */
function readable(value: unknown, copies: Map<unknown, unknown>): unknown {
  if (copies.has(value)) return copies.get(value)
  if (isImage(value)) return imageLabel(value)
  if (value instanceof Map)
    return new Map([...value].map(([key, item]) => [key, isImage(item) ? readable(item, copies) : item]))
  const mark = kindOf(value)
  if (mark === undefined && !Array.isArray(value) && !isPlainObject(value)) return value

  const copy = Array.isArray(value) ? [] : {}
  copies.set(value, copy)
  for (const [key, field] of Object.entries(value as object))
    Object.defineProperty(copy, key, {
      value: readable(field, copies),
      enumerable: true,
      writable: true,
      configurable: true,
    })
  return mark === undefined ? copy : { [mark]: copy }
}
