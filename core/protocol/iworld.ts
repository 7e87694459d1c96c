import { wrongArgument } from '../text/arguments.js'
import type { kind } from '../kind.js'

/** A world as its universe knows it: a name and a number, such as 'Ada#3'. Compare two with `===`. */
export type IWorld = string & { readonly [kind]: 'IWorld' }

export const makeIWorld = (name: string, number: number): IWorld => `${name}#${number}` as IWorld

export function isIWorld(value: unknown): value is IWorld {
  if (typeof value !== 'string') return false
  let at = value.length - 1
  while (isDigit(value.charCodeAt(at))) at--
  return value[at] === '#' && at < value.length - 1
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57

/** The name that a world gave when it joined: 'Ada' for 'Ada#3'. Two worlds can share a name. */
export function iworldName(world: IWorld): string {
  if (!isIWorld(world)) throw wrongArgument('iworldName', 1, 'a world', world)
  return world.slice(0, world.lastIndexOf('#'))
}

/** A world's place in the order of joining its room: 3 for 'Ada#3'. */
export const iworldNumber = (world: IWorld): number => Number(world.slice(world.lastIndexOf('#') + 1))

/** Sample worlds, for tests and examples. */
export const iworld1: IWorld = makeIWorld('iworld1', 1)
export const iworld2: IWorld = makeIWorld('iworld2', 2)
export const iworld3: IWorld = makeIWorld('iworld3', 3)
