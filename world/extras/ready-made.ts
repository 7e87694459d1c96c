// Worlds that need no clauses, and several worlds as one program.
import { wrongArgument, wrongArgumentCount } from '../../core/text/arguments.js'
import { type Image, kind, kindOf } from '../../core/kind.js'
import type { Message, Sendable } from '../../core/protocol/message.js'
import { bigBang, isWorld, type World } from '../program.js'

/**
 * A world that shows `draw(0)`, `draw(1)`, `draw(2)` and so on, 28 pictures a second. Its state is the count.
 *
 *     animate((n) => placeImage(ROCKET, 50, n, SKY))
 */
export function animate(draw: (ticks: number) => Image): World<number, Message, Sendable> {
  if (typeof draw !== 'function') throw wrongArgument('animate', 1, 'a function from a number to an image', draw)
  return bigBang<number>(0, { toDraw: draw, onTick: (ticks) => ticks + 1 })
}

/** A world that shows each image for so many seconds, and stops on the last. Its state is the images still to show. */
export function runMovie(seconds: number, images: readonly Image[]): World<readonly Image[], Message, Sendable> {
  if (!(Number.isFinite(seconds) && seconds > 0))
    throw wrongArgument('runMovie', 1, 'a number of seconds above 0', seconds)
  const last: Image | undefined = Array.isArray(images) ? images.at(-1) : undefined
  if (last === undefined || !images.every((image) => kindOf(image) === 'Image'))
    throw wrongArgument('runMovie', 2, 'a list of one or more images', images)

  return bigBang<readonly Image[]>([...images], {
    toDraw: (left) => left[0] ?? last,
    onTick: (left) => left.slice(1),
    tickRate: seconds,
    stopWhen: (left) => left.length === 0,
  })
}

/** Worlds that run side by side in one page. */
export interface ManyWorlds {
  readonly [kind]: 'ManyWorlds'
  readonly worlds: readonly SomeWorld[]
}

/** A world with any state and any messages. */
type SomeWorld = Pick<World<unknown, never, never>, 'initial'> & { readonly clauses: { readonly name?: string } }

/**
 * Several worlds as one default export. Each joins the game's universe, if it has one, under its own `name`.
 *
 *     export default launchManyWorlds(player('Ada'), player('Bob'))
 */
export function launchManyWorlds(...worlds: readonly SomeWorld[]): ManyWorlds {
  if (worlds.length === 0) throw wrongArgumentCount('launchManyWorlds', 'at least 1 argument (a world)', 0)
  const wrong = worlds.findIndex((world) => !isWorld(world))
  if (kindOf(worlds[wrong]) === 'Universe')
    throw new TypeError('launchManyWorlds: expects worlds, but was given a universe. That goes in universe.ts.')
  if (wrong >= 0) throw wrongArgument('launchManyWorlds', wrong + 1, 'a world, made with bigBang', worlds[wrong])
  return Object.freeze({ [kind]: 'ManyWorlds' as const, worlds: Object.freeze(worlds) })
}

export const isManyWorlds = (value: unknown): value is ManyWorlds => kindOf(value) === 'ManyWorlds'
