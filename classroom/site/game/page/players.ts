// Who sits at a game's page, worked out from what the game's file exports.
import { type Image, kindOf } from '../../../../core/kind.js'
import { PlainError } from '../../../../core/text/plain-error.js'
import { show } from '../../../../core/text/show.js'
import { mount } from '../../../../world/browser/mount.js'
import type { Mounted, MountOptions } from '../../../../world/browser/options.js'
import { type AnyWorld, bigBang, isWorld } from '../../../../world/program.js'
import { isManyWorlds } from '../../../../world/extras/ready-made.js'

/** Puts one world on the page. A game's page.ts exports one of these. */
export type Page = (element: HTMLElement, options: MountOptions) => Mounted

/** One world of the page. `name` and `register` are its own clauses, where those can be seen. */
export interface Player {
  readonly page: Page
  readonly name?: string
  readonly register?: string
}

/** The players for a default export: `copies` of a world or a page, each of many worlds, or one that shows an image. */
export function playersFor(program: unknown, copies: number): readonly Player[] {
  const copied = (player: Player): readonly Player[] => Array.from({ length: copies }, () => player)
  if (isWorld(program)) return copied(playerOf(program))
  if (isManyWorlds(program)) return program.worlds.map((world) => playerOf(world as AnyWorld))
  if (typeof program === 'function') return copied({ page: program as Page })
  if (kindOf(program) === 'Image')
    return [playerOf(bigBang<unknown>(null, { toDraw: () => program as Image }) as AnyWorld)]
  const given = kindOf(program) === 'Universe' ? 'a universe' : show(program)
  throw new PlainError(`The default export should be a world, made with bigBang, or an image, but it is ${given}.`)
}

function playerOf(world: AnyWorld): Player {
  const { name, register } = world.clauses
  return { page: (element, options) => mount(world, element, options) as Mounted, name, register }
}

/**
 * A name for each player. One alone is `chosen`, if a name was. Several keep their own, and are numbered where alike.
 *
 *     namesFor([{ name: 'Ada' }, {}, {}], undefined)  // ['Ada', 'Player 2', 'Player 3']
 */
export function namesFor(
  players: readonly Pick<Player, 'name'>[],
  chosen: string | undefined,
  otherwise = 'Player',
): readonly string[] {
  if (players.length === 1) return [chosen ?? players[0]?.name ?? otherwise]
  const names = players.map(({ name }) => name ?? chosen)
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name)
  return names.map((name, index) => (name !== undefined && isUnique(name) ? name : `${name ?? otherwise} ${index + 1}`))
}
