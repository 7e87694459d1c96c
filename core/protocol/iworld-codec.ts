import * as t from 'io-ts'
import { isIWorld, type IWorld } from './iworld.js'

/**
 * The codec for a world in a message. A message can name any world, so a universe that wants the sender has it from onMsg.
 *
 *     protocol({ toUniverse: t.string, toWorld: t.type({ from: iworldCodec, words: t.string }) })
 */
export const iworldCodec: t.Type<IWorld, string> = /* @__PURE__ */ makeCodec()

function makeCodec(): t.Type<IWorld, string> {
  const validate: t.Validate<unknown, IWorld> = (value, context) =>
    isIWorld(value) ? t.success(value) : t.failure(value, context)
  return new t.Type<IWorld, string>("a world, such as 'Ada#1'", isIWorld, validate, t.identity)
}
