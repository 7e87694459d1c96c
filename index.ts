// What `import ... from 'teachpack'` gives. Nothing here loads Node, socket or canvas code.
import type * as t from 'io-ts'
import { wrongArgument } from './core/text/arguments.js'
import { checkCodec } from './core/protocol/codec-shape.js'
import type { Message } from './core/protocol/message.js'
import { type Initial, makeProgram } from './core/program/program.js'
import type { Seed } from './core/program/seed.js'
import { show } from './core/text/show.js'
import { type Universe, UNIVERSE_SIDE, type UniverseClauses } from './universe/program.js'
import { type World, WORLD_SIDE, type WorldClauses } from './world/program.js'

export { bigBang, type World, type WorldClauses } from './world/program.js'
export { isPackage, makePackage, type Package, type Stop, stopWith } from './world/package.js'
export { isKeyEvent, isMouseEvent, isPadEvent, type Key, type MouseKind, type Pad } from './world/keys.js'
export * from './world/extras/index.js'
export { melody, silence, soundEffect, soundFile, tone, withVolume } from './world/sound/sounds.js'
export type { Sound } from './world/sound/sound.js'
export { universe, type Universe, type UniverseClauses } from './universe/program.js'
export { type Bundle, isBundle, isMail, type Mail, makeBundle, makeMail } from './universe/bundle.js'
export { isIWorld, type IWorld, iworld1, iworld2, iworld3, iworldName } from './core/protocol/iworld.js'
export { iworldCodec } from './core/protocol/iworld-codec.js'
export { checkExpect } from './core/program/examples.js'
export { makeSeed, randomInt, type Seed, shuffle } from './core/program/seed.js'
export { lenientNumber, lenientString, racketSymbol } from './core/protocol/racket-codecs.js'
export type { Image } from './core/kind.js'
export type { Message, Sendable } from './core/protocol/message.js'

/** Lets a readonly hand be sent where the protocol says t.array(...). */
type Frozen<T> = T extends null | boolean | number | string ? T : { readonly [K in keyof T]: Frozen<T[K]> }

/** What a universe and its worlds may say to each other, and the way to make programs that keep to it. */
export interface Protocol<ToUniverse, ToWorld> {
  readonly toUniverse: t.Type<ToUniverse, Message>
  readonly toWorld: t.Type<ToWorld, Message>
  bigBang<S>(
    initial: Initial<S> | ((seed: Seed) => S),
    clauses: WorldClauses<S, ToWorld, Frozen<ToUniverse>>,
  ): World<S, ToWorld, Frozen<ToUniverse>>
  universe<S>(
    initial: Initial<S> | ((seed: Seed) => S),
    clauses: UniverseClauses<S, ToUniverse, Frozen<ToWorld>>,
  ): Universe<S, ToUniverse, Frozen<ToWorld>>
}

/**
 * Makes a protocol from an io-ts codec for each direction. A message that does not fit never reaches a handler.
 *
 *     const ball = protocol({ toUniverse: t.literal('done'), toWorld: t.literal('your-turn') })
 */
export function protocol<ToUniverse, ToWorld>(codecs: {
  // A codec may encode to any type: that its output is JSON is checked when a message is sent.
  /* oxlint-disable typescript/no-explicit-any */
  readonly toUniverse: t.Type<ToUniverse, any>
  readonly toWorld: t.Type<ToWorld, any>
  /* oxlint-enable typescript/no-explicit-any */
}): Protocol<ToUniverse, ToWorld> {
  if (typeof codecs !== 'object' || codecs === null)
    throw wrongArgument('protocol', 1, '{ toUniverse, toWorld }', codecs)
  const { toUniverse, toWorld, ...others } = codecs
  const [other] = Object.keys(others)
  if (other !== undefined)
    throw new TypeError(`protocol: expects toUniverse and toWorld, but was given ${show(other)}.`)
  const up: unknown = toUniverse
  const down: unknown = toWorld
  checkCodec('protocol', 'toUniverse', up)
  checkCodec('protocol', 'toWorld', down)

  return {
    toUniverse,
    toWorld,
    bigBang: (initial, clauses) => makeProgram(WORLD_SIDE, initial, clauses, { incoming: down, outgoing: up }),
    universe: (initial, clauses) => makeProgram(UNIVERSE_SIDE, initial, clauses, { incoming: up, outgoing: down }),
  }
}
