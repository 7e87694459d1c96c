import * as E from 'fp-ts/lib/Either.js'
import { identity } from 'io-ts'
import { decodes, findMismatch, holds } from './codec-mismatch.js'
import { type Codec, codecInWords } from './codec-shape.js'
import { copyJson } from './copy.js'
import { findNonJson, JSON_DATA, type Message } from './message.js'
import { type Mismatch, mismatch } from './mismatch.js'
import { fitsUnchanging } from './quick-check.js'
import { messageOf, show } from '../text/show.js'

/** The part of a value that `codec` rules out, if any. */
export function checkValue(codec: Codec, value: unknown): Mismatch | undefined {
  try {
    return codec.is(value) ? undefined : (findMismatch(codec, value, holds) ?? wholly(codec, value))
  } catch (error) {
    return codecThrew(codec, value, error)
  }
}

/**
 * What a handler sends, as the JSON that will travel. With no codec, it must be JSON already. It is a copy, so the
 * sender and the receiver share nothing, in a simulation as on a network.
 */
export function encodeMessage(codec: Codec | undefined, value: unknown): E.Either<Mismatch, Message> {
  // Most codecs encode nothing. Then the copy is what is checked, since frozen arrays are slow to read.
  const plain = codec === undefined || codec.encode === identity ? copyJson(value) : undefined
  if (plain !== undefined && (codec === undefined || fitsUnchanging(codec, plain))) return E.right(plain)
  if (codec === undefined) return E.left(notJson(value))

  const unfit = checkValue(codec, value)
  if (unfit !== undefined) return E.left(unfit)
  try {
    const encoded = codec.encode(value)
    const copy = copyJson(encoded)
    return copy === undefined ? E.left(notJson(encoded)) : E.right(copy)
  } catch (error) {
    return E.left(codecThrew(codec, value, error))
  }
}

const notJson = (value: unknown): Mismatch => findNonJson(value) ?? mismatch(JSON_DATA, show(value))

/** What arrived, as the value that a handler gets. */
export function decodeMessage(codec: Codec | undefined, message: unknown): E.Either<Mismatch, unknown> {
  const unsendable = findNonJson(message)
  if (unsendable !== undefined) return E.left(unsendable)
  if (codec === undefined) return E.right(message)
  try {
    const unfit = findMismatch(codec, message, decodes)
    if (unfit !== undefined) return E.left(unfit)
    const decoded = codec.decode(message)
    return E.isRight(decoded) ? E.right(decoded.right) : E.left(wholly(codec, message))
  } catch (error) {
    return E.left(codecThrew(codec, message, error))
  }
}

const wholly = (codec: Codec, value: unknown): Mismatch => mismatch(codecInWords(codec), show(value))

/** A codec is anybody's code and may throw: a recursive one does, on a cycle. */
function codecThrew(codec: Codec, value: unknown, error: unknown): Mismatch {
  return findNonJson(value) ?? { ...wholly(codec, value), hint: `The codec threw an error: ${messageOf(error)}` }
}
