// The checks on what a program hands to a progression or to the referee.
import { wrongArgument } from '../../core/text/arguments.js'
import { isPlainObject } from '../../core/protocol/message.js'
import type { Rule } from '../../core/program/options.js'
import { listed, show } from '../../core/text/show.js'
import type { Contest, Progression, TurnOrder } from './data.js'

export const A_COUNT: Rule = {
  expected: 'a whole number, 1 or more',
  accepts: (value) => Number.isSafeInteger(value) && (value as number) >= 1,
}

/** Players are compared with ===, also after a trip through JSON. */
export const isPlayer = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value)

export function checkPlayers(name: string, position: number, players: unknown): void {
  if (!Array.isArray(players) || !players.every(isPlayer) || new Set(players).size < players.length)
    throw wrongArgument(name, position, 'an array of different players (worlds, strings or numbers)', players)
}

const KINDS: readonly unknown[] = ['turns', 'first-wins', 'last-loses', 'limited', 'continuous']

export const isProgression = (value: unknown): value is Progression<unknown> =>
  isPlainObject(value) && KINDS.includes(value['kind']) && Array.isArray(value['timedOut'])

export function checkProgression(name: string, value: Progression<unknown>): void {
  if (!isProgression(value)) throw wrongArgument(name, 1, 'a turn order or a contest', value)
}

export function checkTurnOrder(name: string, value: TurnOrder<unknown>): void {
  if (!isProgression(value) || value.kind !== 'turns') throw wrongArgument(name, 1, 'a turn order', value)
}

export function checkContest(name: string, position: number, value: Contest<unknown> | TurnOrder<unknown>): void {
  if (!isProgression(value) || value.kind === 'turns') throw wrongArgument(name, position, 'a contest', value)
}

/** Refuses a `player`, the second argument of `name`, who is not one of `allowed`. `who` describes those. */
export function checkAmong<P>(name: string, who: string, allowed: readonly P[], player: P): void {
  if (allowed.includes(player)) return
  const names = allowed.map((each) => show(each))
  throw wrongArgument(name, 2, `${who} (${names.length === 0 ? 'there is none' : listed(names, 'or')})`, player)
}
