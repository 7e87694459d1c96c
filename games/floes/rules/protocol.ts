// Everything that a player and the universe can say to each other.
import * as t from 'io-ts'
import { iworldCodec, protocol } from 'teachpack'
import { SIDE } from './swimming'

const coordinate = t.refinement(
  t.number,
  (n) => Number.isInteger(n) && n >= 0 && n <= SIDE,
  `a whole number from 0 to ${SIDE}`,
)

/** A world sends one thing: where it wants to go. Everyone is shown that point, so t.strict drops any other field. */
const toUniverse = t.strict({ x: coordinate, y: coordinate })

const penguin = t.type({
  world: iworldCodec,
  x: t.number,
  y: t.number,
  /** Where it is swimming to. */
  goal: t.type({ x: t.number, y: t.number }),
  /** Its fish in this game, and how many of those it caught in the last round. */
  fish: t.number,
  caught: t.number,
  /** The rounds that have ended since its world last spoke. */
  idle: t.number,
})

const floe = t.type({
  letter: t.string,
  x: t.number,
  y: t.number,
  radius: t.number,
  /** The fish for each penguin on it, if it stays afloat. */
  prize: t.number,
  /** How many penguins it can carry, and how many are on it. */
  capacity: t.number,
  load: t.number,
})

/** The universe sends one thing too: the whole sea. */
const toWorld = t.type({
  /** A round is 'swimming' and then its 'result'. After the last comes the 'podium'. With no penguins, it is 'waiting'. */
  phase: t.keyof({ waiting: null, swimming: null, result: null, podium: null }),
  round: t.number,
  /** The ticks until the next phase. */
  ticksLeft: t.number,
  floes: t.readonlyArray(floe),
  /** In the order in which they dived in. */
  penguins: t.readonlyArray(penguin),
})

export type Penguin = Readonly<t.TypeOf<typeof penguin>>
export type Floe = Readonly<t.TypeOf<typeof floe>>
export type Sea = Readonly<t.TypeOf<typeof toWorld>>

export const floes = protocol({ toUniverse, toWorld })
