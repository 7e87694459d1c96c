// Which of a game's files an export starts from, who is at its table, and what cannot be exported.
import { PlainError } from '../../core/text/plain-error.js'
import { counted, show } from '../../core/text/show.js'
import type { Crowd } from './contents.js'

/** The files that a game has, by their roles. */
export type Roles = Partial<Readonly<Record<'world' | 'universe' | 'bot' | 'page' | 'prototype', string>>>

export interface Entries {
  /** What a player sees: a page.ts, if there is one. */
  readonly world: string
  readonly universe?: string
  readonly bot?: string
}

export function entriesOf({ page, world, universe, bot, prototype }: Roles): Entries {
  if (prototype !== undefined)
    throw new PlainError('A prototype cannot be exported: its table needs a server. Share it with teachpack serve.')
  const shown = page ?? world ?? (universe === undefined ? bot : undefined)
  if (shown === undefined) throw new PlainError('There is nothing to play in this game, since it has no world.ts.')
  return { world: shown, universe, bot: universe && bot }
}

/** One player meets one bot, or else a second player, unless something else is `wanted`. */
export function crowdFor({ universe, bot }: Entries, wanted: Partial<Crowd> = {}): Crowd {
  if (universe === undefined && ((wanted.players ?? 1) > 1 || (wanted.bots ?? 0) > 0))
    throw new PlainError('This game has no universe.ts, so it is for one player and no bots.')
  if (bot === undefined && (wanted.bots ?? 0) > 0) throw new PlainError('This game has no bot.ts, so it has no bots.')
  const bots = wanted.bots ?? (bot !== undefined && (wanted.players ?? 1) === 1 ? 1 : 0)
  return { players: wanted.players ?? (universe !== undefined && bots === 0 ? 2 : 1), bots }
}

/** Throws if a world would look for a universe at `register`, and the file is to have none. */
export function checkRegister({ universe }: Entries, register: string | undefined): void {
  if (register !== undefined && universe === undefined) throw new PlainError(outOfReach(register))
}

export const outOfReach = (register?: string): string =>
  `This world registers ${register === undefined ? 'with a universe' : `at ${show(register)}`}, and an exported game has no network. Put a universe.ts beside it, and that runs in the page.`

export const describeCrowd = ({ players, bots }: Crowd): string =>
  counted(players, 'player') + (players > 1 ? ' side by side' : '') + (bots > 0 ? ` and ${counted(bots, 'bot')}` : '')

export const HOLDS_THE_UNIVERSE =
  "The universe runs in the page, so the file holds the universe's source. Whoever has the file can read it."
