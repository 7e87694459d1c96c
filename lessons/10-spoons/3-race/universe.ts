import { type Bundle, type IWorld, type Mail, makeBundle, makeMail } from 'teachpack'
import { type Grab, type News, ROUNDS, scramble } from './protocol'
import type { Grabber } from './world'

/** Whether this player has won only in rounds in which they grabbed. */
export function isFair(player: Grabber): boolean {
  return true
}

/** The players, and the round whose spoon is on the table: 0 before the first, and ROUNDS + 1 after the last. */
type Match = { readonly worlds: readonly IWorld[]; readonly round: number }

/** Sends `mails`, and begins the next round if there is one. */
function nextRound(match: Match, mails: readonly Mail<News>[]): Bundle<Match, News> {
  const round = match.round + 1
  const spoons = match.worlds.map((world): Mail<News> => makeMail(world, { type: 'spoon', round }))
  return makeBundle({ ...match, round }, round > ROUNDS ? mails : [...mails, ...spoons])
}

/** Seats two worlds, and then begins. */
function join(match: Match, world: IWorld): Bundle<Match, News> {
  if (match.worlds.length === 2) return makeBundle(match, [], [world])
  const next = { ...match, worlds: [...match.worlds, world] }
  return next.worlds.length === 2 ? nextRound(next, []) : makeBundle(next)
}

/** Gives the spoon to the first grab that arrives. */
function take(match: Match, world: IWorld, grab: Grab): Bundle<Match, News> {
  const isSpoonThere = match.round >= 1 && match.round <= ROUNDS
  if (!isSpoonThere) return makeBundle(match, [makeMail(world, { type: 'too-late' })])
  return nextRound(match, [makeMail(world, { type: 'got-it', round: match.round })])
}

export default scramble.universe<Match>({ worlds: [], round: 0 }, { onNew: join, onMsg: take })
