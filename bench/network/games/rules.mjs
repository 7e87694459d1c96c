// The card game of the tables workload. Every JavaScript server plays it with these same functions.

export const SEATS = 4

const SUITS = ['clubs', 'diamonds', 'hearts', 'spades']

export const newTable = () => ({
  moves: 0,
  last: { from: 0, n: 0, card: 'none' },
  hands: SUITS.map((suit) => ['3', '5', '8', '10', 'jack', 'queen', 'king'].map((rank) => `${rank} of ${suit}`)),
  pile: SUITS.flatMap((suit) => [`2 of ${suit}`, `4 of ${suit}`]),
  scores: [0, 0, 0, 0],
})

/** The mover lays their first card on the pile, takes up the card that they named, and scores a point. */
export const play = (table, move) => ({
  moves: table.moves + 1,
  last: move,
  hands: table.hands.map((hand, seat) => (seat === move.from ? [...hand.slice(1), move.card] : hand)),
  pile: [...table.pile.slice(1), table.hands[move.from][0]],
  scores: table.scores.map((score, seat) => (seat === move.from ? score + 1 : score)),
})

/** What one seat may see: about 300 bytes of JSON. */
export const viewOf = (table, seat) => ({
  from: table.last.from,
  n: table.last.n,
  seat,
  moves: table.moves,
  hand: table.hands[seat],
  pile: table.pile,
  scores: table.scores,
})
