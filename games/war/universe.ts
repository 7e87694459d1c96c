// The universe of War: it deals, waits for both cards, and says who takes them.
import {
  type Bundle,
  type IWorld,
  iworldName,
  type Mail,
  makeBundle,
  makeMail,
  shuffle,
  type Universe,
} from 'teachpack'
import { beats, type Card, type Deck, FULL_DECK } from '../cards/cards'
import { type News, type Result, war } from './protocol'

/** A player at the table. `played` is their card for this turn, which has left their `deck`; null until they play. */
export type Player = { readonly world: IWorld; readonly deck: Deck; readonly played: Card | null }

/** Before the deal. `first` is the player who is waiting for an opponent, if anyone is. */
export type Waiting = {
  readonly phase: 'waiting'
  readonly deck: Deck
  readonly first: IWorld | null
  readonly turnsLeft: number | null
}

/** A game under way. `turnsLeft` is null when there is no turn limit. */
export type Playing = {
  readonly phase: 'playing'
  readonly players: readonly [Player, Player]
  readonly turnsLeft: number | null
}

export type Table = Waiting | Playing | { readonly phase: 'over' }

/** Seats a newcomer. The first waits, the second starts the game, and anyone else is turned away. */
export function addPlayer(table: Table, world: IWorld): Bundle<Table, News> {
  if (table.phase !== 'waiting') return makeBundle(table, [makeMail(world, { type: 'full' })], [world])
  if (table.first === null) return makeBundle({ ...table, first: world })

  const half = Math.floor(table.deck.length / 2)
  const one: Player = { world: table.first, deck: table.deck.slice(0, half), played: null }
  const two: Player = { world, deck: table.deck.slice(half), played: null }
  const deal = (to: Player, other: Player): Mail<News> =>
    makeMail(to.world, { type: 'deal', cards: to.deck, opponent: iworldName(other.world), turnLimit: table.turnsLeft })
  return makeBundle({ phase: 'playing', players: [one, two], turnsLeft: table.turnsLeft }, [
    deal(one, two),
    deal(two, one),
  ])
}

/** Takes a player's card, if it is theirs to play. Nobody hears of it until the other card is down too. */
export function playCard(table: Table, world: IWorld, card: Card): Bundle<Table, News> {
  const refuse = (reason: string): Bundle<Table, News> =>
    makeBundle(table, [makeMail(world, { type: 'refused', reason })])
  if (table.phase !== 'playing') return refuse('The cards have not been dealt.')
  const player = table.players.find((each) => each.world === world)
  if (player === undefined) return refuse('You are not in this game.')
  if (player.played !== null) return refuse('You have already played a card this turn.')
  if (player.deck[0] !== card) return refuse(`${card} is not your top card.`)

  const update = (each: Player): Player =>
    each === player ? { world, deck: player.deck.slice(1), played: card } : each
  return settleTurn({ ...table, players: [update(table.players[0]), update(table.players[1])] })
}

/** The cards that go under the deck of whoever played `mine`: both for the higher card, their own on a tie. */
export function cardsTaken(mine: Card, theirs: Card): Deck {
  if (beats(mine, theirs)) return [mine, theirs]
  return beats(theirs, mine) ? [] : [mine]
}

/** Once both cards are down, hands them out, and ends the game if a deck is empty or the turns are used up. */
function settleTurn(table: Playing): Bundle<Table, News> {
  const [one, two] = table.players
  if (one.played === null || two.played === null) return makeBundle(table)

  const forOne = cardsTaken(one.played, two.played)
  const forTwo = cardsTaken(two.played, one.played)
  const mails: readonly Mail<News>[] = [
    makeMail(one.world, { type: 'turn', cards: forOne, theirs: two.played }),
    makeMail(two.world, { type: 'turn', cards: forTwo, theirs: one.played }),
  ]
  const players = [collect(one, forOne), collect(two, forTwo)] as const
  const turnsLeft = table.turnsLeft === null ? null : table.turnsLeft - 1

  const goesOn = turnsLeft !== 0 && players.every((player) => player.deck.length > 0)
  if (goesOn) return makeBundle({ phase: 'playing', players, turnsLeft }, mails)
  const verdicts = [verdict(players[0], players[1]), verdict(players[1], players[0])]
  return makeBundle({ phase: 'over' }, [...mails, ...verdicts], [one.world, two.world])
}

/** The player with `cards` under their deck, ready for the next turn. */
function collect(player: Player, cards: Deck): Player {
  return { world: player.world, deck: [...player.deck, ...cards], played: null }
}

/** Tells `player` how the game ended for them: more cards wins. */
function verdict(player: Player, other: Player): Mail<News> {
  const mine = player.deck.length
  const theirs = other.deck.length
  const tell = (result: Result, reason: string): Mail<News> => makeMail(player.world, { type: 'over', result, reason })
  if (theirs === 0) return tell('won', 'You took every card.')
  if (mine === 0) return tell('lost', 'You have no cards left.')
  if (mine === theirs) return tell('draw', `Out of turns, with ${mine} cards each.`)
  return tell(mine > theirs ? 'won' : 'lost', `Out of turns, with ${mine} cards to ${theirs}.`)
}

/** Whoever leaves a game forfeits it. Someone who was only waiting frees the seat. */
export function removePlayer(table: Table, world: IWorld): Bundle<Table, News> {
  if (table.phase === 'waiting') return makeBundle({ ...table, first: null })
  if (table.phase === 'over') return makeBundle(table)
  const staying = table.players.map((player) => player.world).filter((each) => each !== world)
  const news: News = { type: 'over', result: 'won', reason: `${iworldName(world)} left the game.` }
  const mails = staying.map((each) => makeMail(each, news))
  return makeBundle({ phase: 'over' }, mails, staying)
}

/** The table in a few words, for the console and for diagrams. */
function summarize(table: Table): string {
  if (table.phase !== 'playing') return table.phase
  const describe = ({ world, deck, played }: Player): string =>
    `${iworldName(world)} ${deck.length}${played === null ? '' : `+${played}`}`
  return table.players.map(describe).join(', ')
}

/**
 * War with any deck. A tie gives both cards back, so no ace can ever be captured and most deals would never end:
 * hence the turn limit. Give null to play without one.
 */
export function warUniverse(deck: Deck = FULL_DECK, turnLimit: number | null = 52): Universe<Table, Card, News> {
  return war.universe<Table>(
    (seed) => ({ phase: 'waiting', deck: shuffle(seed, deck)[0], first: null, turnsLeft: turnLimit }),
    {
      onNew: addPlayer,
      onMsg: playCard,
      onDisconnect: removePlayer,
      isOpen: (table) => table.phase === 'waiting',
      stopWhen: (table) => table.phase === 'over',
      toText: summarize,
    },
  )
}

export default warUniverse()
