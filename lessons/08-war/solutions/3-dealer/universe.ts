import { type Bundle, type IWorld, type Mail, makeBundle, makeMail } from 'teachpack'
import { type Card, type Deck, type News, war } from '../protocol'

/** A player's deck, and the card that they have put down in this turn, if they have. */
type Seat = { readonly world: IWorld; readonly deck: Deck; readonly played: Card | null }

/** The players in the order that they joined: the game is on when there are two. Or else it is over. */
type Table = readonly Seat[] | 'over'

/** A universe that deals `first` to the first world that joins, and `second` to the second. */
export function dealer(first: Deck, second: Deck) {
  function join(table: Table, world: IWorld): Bundle<Table, News> {
    if (table === 'over' || table.length === 2) return makeBundle(table, [], [world])
    const seats = [...table, { world, deck: table.length === 0 ? first : second, played: null }]
    const deals = seats.map((seat): Mail<News> => makeMail(seat.world, { type: 'deal', cards: seat.deck }))
    return makeBundle(seats, seats.length === 2 ? deals : [])
  }
  return war.universe<Table>([], { onNew: join, onMsg: play, onDisconnect: leave })
}

/** Puts a card down if it is that world's to play, and settles the turn when both are down. */
function play(table: Table, world: IWorld, card: Card): Bundle<Table, News> {
  if (table === 'over') return makeBundle(table)
  const mayPlay = (seat: Seat): boolean => seat.world === world && seat.played === null && seat.deck[0] === card
  const [one, two] = table.map((seat) => (mayPlay(seat) ? { world, deck: seat.deck.slice(1), played: card } : seat))
  if (one === undefined || two === undefined) return makeBundle(table)
  if (one.played === null || two.played === null) return makeBundle([one, two])

  const halves = [settle(one, one.played, two.played), settle(two, two.played, one.played)]
  const seats = halves.map((half) => half.seat)
  const mails = halves.map((half) => half.mail)
  if (seats.every((seat) => seat.deck.length > 0)) return makeBundle(seats, mails)
  return makeBundle('over', [...mails, ...seats.map((seat) => verdict(seat, seat.deck.length > 0))])
}

/** One player's half of a turn: their seat afterwards, and what they are told. */
function settle({ world, deck }: Seat, mine: Card, theirs: Card): { seat: Seat; mail: Mail<News> } {
  const cards = mine > theirs ? [mine, theirs] : mine === theirs ? [mine] : []
  return {
    seat: { world, deck: [...deck, ...cards], played: null },
    mail: makeMail(world, { type: 'turn', theirs, cards }),
  }
}

const verdict = (seat: Seat, won: boolean): Mail<News> => makeMail(seat.world, { type: 'over', won })

/** Someone who was only waiting frees the seat. Whoever leaves a game loses it. */
function leave(table: Table, world: IWorld): Bundle<Table, News> {
  if (table === 'over') return makeBundle(table)
  const other = table.find((seat) => seat.world !== world)
  return other === undefined ? makeBundle([]) : makeBundle('over', [verdict(other, true)])
}

export default dealer([9, 14, 5, 12], [9, 3, 11, 7])
