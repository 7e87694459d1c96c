// How a bot plays. It knows only what the referee shows its seat, and it takes about as long as a person to react.
import { makePackage, type Package, randomInt, type Seed, shuffle } from 'teachpack'
import type { News, Request, TableView } from 'teachpack/referee'
import { type Card, rankOf } from '../../cards/cards'
import { emptySeat } from '../rules/empty-seat'
import type { Move, View } from '../rules/protocol'
import { isFourOfAKind, rightOf, spoonsLeft } from '../rules/round'

/** Seconds between a bot's ticks. */
export const BOT_TICK = 0.1

/** Each thing that a bot can mean to do, with the fewest and the most ticks that it takes to get round to it. */
const REACTIONS = {
  ready: [1, 3],
  rematch: [1, 3],
  'stand-in': [10, 20],
  'refuse-to-share': [5, 10],
  pass: [5, 11],
  'pick-up': [3, 6],
  /** To grab with four of a kind; and to notice that a spoon has gone, and follow. */
  grab: [4, 8],
  follow: [6, 19],
  'let-go': [5, 10],
  'next-round': [35, 45],
} as const

type Aim = keyof typeof REACTIONS

/** One pass in this many is a bluff instead, shared out over the table. */
const BLUFF_ODDS = 25

export type Bot = {
  /** A bot plays or watches one game, and stops at its end. */
  readonly status: 'waiting' | 'in a game' | 'won' | 'lost' | 'watched'
  readonly table: TableView<View> | null
  /** What it means to do in `ticks` ticks. At 0 it has asked, and waits for the answer. */
  readonly plan: { readonly aim: Aim; readonly ticks: number } | null
  readonly seed: Seed
}

export const newBot = (seed: Seed): Bot => ({ status: 'waiting', table: null, plan: null, seed })

export const isDone = ({ status }: Bot): boolean => status !== 'waiting' && status !== 'in a game'

/** A game that was over before the bot came does not count. */
function statusAt(bot: Bot, { phase, outcome, you }: TableView<View>): Bot['status'] {
  if (outcome === null) return phase === 'lobby' ? 'waiting' : 'in a game'
  if (bot.status === 'waiting') return 'waiting'
  return you === null ? 'watched' : outcome.winners.includes(you) ? 'won' : 'lost'
}

/** Looks at the table. A plan that still makes sense goes on; after a refusal the bot thinks again. */
export function notice(bot: Bot, news: News<View>): Bot {
  const table = news.type === 'table' ? news : bot.table
  const aim = table && aimAt(table)
  const seen = { ...bot, table, status: table === null ? bot.status : statusAt(bot, table) }
  if (aim === null) return { ...seen, plan: null }
  if (aim === bot.plan?.aim && news.type === 'table' && news.asking[0] === bot.table?.asking[0]) return seen
  const [fewest, most] = REACTIONS[aim]
  const [extra, seed] = randomInt(bot.seed, most - fewest + 1)
  return { ...seen, plan: { aim, ticks: fewest + extra }, seed }
}

function aimAt(table: TableView<View>): Aim | null {
  const { you, game, phase } = table
  if (table.asking.length > 0) return 'refuse-to-share'
  if (phase === 'over') return 'rematch'
  if (you === null) return emptySeat(table) === -1 ? null : 'stand-in'
  if (game === null) return table.seats[you]?.status === 'waiting' ? 'ready' : null
  const me = game.players.find(({ seat }) => seat === you)
  if (phase === 'paused' || me === undefined) return null
  if (game.result !== null) return game.result.reading.includes(you) ? 'next-round' : null

  if (isFourOfAKind(game.hand)) return game.holders.includes(you) ? null : 'grab'
  // With no four, holding the first spoon is a bluff, or the remains of someone else's.
  if (game.holders.includes(you)) return game.holders[0] === you ? 'let-go' : null
  if (game.holders.length > 0) return 'follow'
  if (me.cards === 3) return me.waiting ? 'pick-up' : null
  return rightOf(game.players, me).waiting ? null : 'pass'
}

/** One tick nearer to carrying out the plan. */
export function act(bot: Bot): Bot | Package<Bot, Request<Move>> {
  const { plan, table } = bot
  if (plan === null || plan.ticks === 0 || table === null) return bot
  const later = { ...bot, plan: { ...plan, ticks: plan.ticks - 1 } }
  if (plan.ticks > 1) return later
  const [request, seed] = requestFor(plan.aim, table, bot.seed)
  return makePackage({ ...later, seed }, request)
}

function requestFor(aim: Aim, table: TableView<View>, seed: Seed): readonly [Request<Move>, Seed] {
  switch (aim) {
    case 'ready':
    case 'rematch':
      return [{ type: aim }, seed]
    case 'stand-in':
      return [{ type: aim, seat: emptySeat(table) }, seed]
    case 'refuse-to-share':
      return [{ type: aim, world: table.asking[0] ?? '' }, seed]
    case 'follow':
      return [{ type: 'move', move: { type: 'grab' } }, seed]
    case 'pass': {
      const [move, next] = passOrBluff(table.game, seed)
      return [{ type: 'move', move }, next]
    }
    default:
      return [{ type: 'move', move: { type: aim } }, seed]
  }
}

/** Taking the only spoon would end the round, so a bluff needs at least two. */
function passOrBluff(game: View | null, seed: Seed): readonly [Move, Seed] {
  const [whim, next] = randomInt(seed, BLUFF_ODDS * (game?.players.length ?? 1))
  const [card, last] = cardToPass(game?.hand ?? [], next)
  const bluffs = whim === 0 && game !== null && spoonsLeft(game) > 1
  return [bluffs || card === undefined ? { type: 'grab' } : { type: 'pass', card }, last]
}

/**
 * A card of the rank that the hand has fewest of. Two players who each keep a pair of one rank would wait for ever, so
 * now and then a hand with no three of a kind gives up any card.
 */
function cardToPass(hand: readonly Card[], seed: Seed): readonly [Card | undefined, Seed] {
  const count = (card: Card): number => hand.filter((each) => rankOf(each) === rankOf(card)).length
  const [shuffled, next] = shuffle(seed, hand)
  const [whim, last] = randomInt(next, 6)
  const givesUp = whim === 0 && hand.every((card) => count(card) < 3)
  return [(givesUp ? shuffled : shuffled.toSorted((a, b) => count(a) - count(b)))[0], last]
}
