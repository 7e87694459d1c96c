// What a progression is. P is the type of a player: an IWorld, a seat number, or any string or number.

/** Who may move, and what follows: one player at a time, or several at once. */
export type Progression<P> = TurnOrder<P> | Contest<P>

/** What running out of time costs, besides the rest of the turn: nothing more, the next turn, one's place, or points. */
export type Penalty = 'end-turn' | 'lose-turn' | 'drop-out' | { readonly points: number }

/** A move that changes the order. With no `player`, moves are added to or taken from the turn in progress. */
export type Power<P> =
  | { readonly type: 'add-moves' | 'take-moves'; readonly count: number; readonly player?: P }
  | { readonly type: 'skip'; readonly count?: number }
  | { readonly type: 'reverse' }

/** One player's place in a turn order. */
export type Place<P> = {
  readonly player: P
  /** How many of their coming turns they will miss. */
  readonly lostTurns: number
  /** Moves added to their next turn, or taken from it if negative. */
  readonly extraMoves: number
  /** Their points in this round, and in all. */
  readonly score: number
  readonly total: number
}

/** What sets the order of the next round. */
export type Ranking = 'winner' | 'round-score' | 'total-score' | 'master'

/** The round in progress, in an order that changes from round to round. */
export type Round<P> = {
  readonly by: Ranking
  readonly best: 'highest' | 'lowest'
  /** The order that the players began in. */
  readonly seating: readonly P[]
  /** Whose turns have ended in this round, earliest first. */
  readonly played: readonly P[]
  /** The game master's order for the next round, once there is one. */
  readonly next: readonly P[] | null
}

/** Sequential play. It counts neither turns nor rounds, so a game that comes full circle is in an equal state. */
export type TurnOrder<P> = {
  readonly kind: 'turns'
  readonly movesPerTurn: number
  readonly timeLimit: number | null
  readonly penalty: Penalty
  /** The players in the direction of play, starting from the one whose turn it is. */
  readonly places: readonly Place<P>[]
  /** What is left of this turn. There are no moves left when it is nobody's turn. */
  readonly movesLeft: number
  readonly ticksLeft: number | null
  /** How many of the coming turns are passed over, whoever's they are. */
  readonly skips: number
  /** Null when the order does not change between rounds. */
  readonly round: Round<P> | null
  /** The last move, if it was a power play, with the order from just before it. */
  readonly last: { readonly power: Power<P>; readonly cancelled: boolean; readonly before: TurnOrder<P> } | null
  /** The contest that interrupts the turns, or that has just done so. */
  readonly contest: Contest<P> | null
  /** Who ran out of time at the latest tick. */
  readonly timedOut: readonly P[]
}

/** Simultaneous play: a snatch, a limited contest or a continuous one. */
export type Contest<P> = {
  readonly kind: 'first-wins' | 'last-loses' | 'limited' | 'continuous'
  /** How many moves each player has, or null for any number. */
  readonly movesEach: number | null
  /** What a move sets the clock back to, or null if moves leave it alone. */
  readonly restartAt: number | null
  /** The contest is decided once this many have reached the goal. */
  readonly winners: number | null
  readonly everyoneMustMove: boolean
  /** Those who are still in. Moves are counted only as far as it matters: to the limit, or else to 1. */
  readonly entrants: readonly { readonly player: P; readonly moves: number }[]
  /** The winning order so far, best first. */
  readonly ahead: readonly P[]
  /** Who passed, quit or left, earliest first. */
  readonly out: readonly P[]
  readonly ticksLeft: number | null
  /** Whether it was ended from outside: by the game, or by the next turn. */
  readonly ended: boolean
  /** Who had made no move when time ran out, if that was at the latest tick. */
  readonly timedOut: readonly P[]
}

/** The type of a progression's players. */
export type PlayerIn<G> = G extends Progression<infer P> ? P : never
