import * as E from 'fp-ts/lib/Either.js'
import { decodes, findMismatch, holds } from './codec-mismatch.js'
import { type Codec, codecInWords } from './codec-words.js'
import { deepFreeze } from './freeze.js'
import { findNonJson, type Message } from './message.js'
import { type Mismatch, mismatch } from './mismatch.js'
import { messageOf, show } from './show.js'

/** The part of a value that `codec` rules out, if any. */
export function checkValue(codec: Codec, value: unknown): Mismatch | undefined {
  try {
    return codec.is(value) ? undefined : (findMismatch(codec, value, holds) ?? wholly(codec, value))
  } catch (error) {
    return codecThrew(codec, value, error)
  }
}

/** What a handler sends, as the JSON that will travel. With no codec, it must be JSON already. */
export function encodeMessage(codec: Codec | undefined, value: unknown): E.Either<Mismatch, Message> {
  if (codec === undefined) return asJson(value)
  const unfit = checkValue(codec, value)
  try {
    return unfit === undefined ? asJson(codec.encode(value)) : E.left(unfit)
  } catch (error) {
    return E.left(codecThrew(codec, value, error))
  }
}

/** What arrived, as the value that a handler gets. */
export function decodeMessage(codec: Codec | undefined, message: unknown): E.Either<Mismatch, unknown> {
  const json = asJson(message)
  if (codec === undefined || E.isLeft(json)) return json
  try {
    const unfit = findMismatch(codec, message, decodes)
    if (unfit !== undefined) return E.left(unfit)
    const decoded = codec.decode(message)
    return E.isRight(decoded) ? E.right(deepFreeze(decoded.right)) : E.left(wholly(codec, message))
  } catch (error) {
    return E.left(codecThrew(codec, message, error))
  }
}

function asJson(value: unknown): E.Either<Mismatch, Message> {
  const notJson = findNonJson(value)
  return notJson === undefined ? E.right(deepFreeze(value as Message)) : E.left(notJson)
}

const wholly = (codec: Codec, value: unknown): Mismatch => mismatch(codecInWords(codec), show(value))

/** A codec is anybody's code and may throw: a recursive one does, on a cycle. */
function codecThrew(codec: Codec, value: unknown, error: unknown): Mismatch {
  return findNonJson(value) ?? { ...wholly(codec, value), hint: `The codec threw an error: ${messageOf(error)}` }
}
