// Everything that a world and the referee can say to each other.
import * as t from 'io-ts'
import { checkCodec } from '../../core/protocol/codec-shape.js'
import type { IWorld } from '../../core/protocol/iworld.js'

/** A place at the table, counted from 0. It keeps its number for a whole game, whoever sits in it. */
export type Seat = number

/** How a game ended. Several winners are a tie or a team. */
export type Outcome = { readonly winners: readonly Seat[]; readonly reason: string }

/** What a world can ask of the referee. */
export type Request<Move> =
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'ready' | 'not-ready' | 'start' | 'pause' | 'resume' | 'rematch' | 'sit' | 'leave' }
  | { readonly type: 'stand-in' | 'ask-to-share'; readonly seat: Seat }
  | { readonly type: 'agree-to-share' | 'refuse-to-share'; readonly world: string }

/** What everyone knows about a seat. An empty one is kept for `heldFor` more ticks. */
export type SeatView = {
  readonly name: string
  readonly status: 'waiting' | 'ready' | 'playing' | 'empty' | 'forfeited'
  readonly shared: boolean
  readonly heldFor: number | null
}

/** The whole table as one world may see it: enough to draw everything, with no need of earlier messages. */
export type TableView<View> = {
  readonly type: 'table'
  readonly phase: 'lobby' | 'playing' | 'paused' | 'over'
  readonly seats: readonly SeatView[]
  /** Null for a spectator. */
  readonly you: Seat | null
  readonly spectators: number
  /** Ticks until the game starts, while the lobby is counting down. */
  readonly startsIn: number | null
  /** The seats that may move now, and the ticks that the progression gives them. */
  readonly mayMove: readonly Seat[]
  readonly timeLeft: number | null
  /** How many early moves of your seat's are waiting. */
  readonly queued: number
  /** Who wants to share your seat. */
  readonly asking: readonly IWorld[]
  /** The seat that you have asked to share, until you get an answer. */
  readonly asked: Seat | null
  /** What the rules let you see. Null in the lobby. */
  readonly game: View | null
  readonly outcome: Outcome | null
}

/** What the referee sends: the table after each change, and a refusal to whoever earned it. */
export type News<View> = TableView<View> | { readonly type: 'refused'; readonly reason: string }

const orNull = <C extends t.Mixed>(codec: C): t.UnionC<[t.NullC, C]> => t.union([t.null, codec])
const plain = <Name extends string>(name: Name): t.TypeC<{ type: t.LiteralC<Name> }> =>
  t.type({ type: t.literal(name) })

const seatView = t.type({
  name: t.string,
  status: t.keyof({ waiting: null, ready: null, playing: null, empty: null, forfeited: null }),
  shared: t.boolean,
  heldFor: orNull(t.number),
})

/**
 * The codecs of a refereed game, from those for its moves and its views.
 *
 *     const nim = protocol(tableCodecs({ move: t.number, view: t.type({ sticks: t.number }) }))
 */
export function tableCodecs<Move, View, MoveOut, ViewOut>(codecs: {
  readonly move: t.Type<Move, MoveOut>
  readonly view: t.Type<View, ViewOut>
}): { readonly toUniverse: t.Type<Request<Move>, unknown>; readonly toWorld: t.Type<News<View>, unknown> } {
  for (const part of ['move', 'view'] as const) checkCodec('tableCodecs', part, codecs?.[part])
  const toUniverse = t.union([
    t.type({ type: t.literal('move'), move: codecs.move }),
    plain('ready'),
    plain('not-ready'),
    plain('start'),
    plain('pause'),
    plain('resume'),
    plain('rematch'),
    plain('sit'),
    plain('leave'),
    t.type({ type: t.literal('stand-in'), seat: t.number }),
    t.type({ type: t.literal('ask-to-share'), seat: t.number }),
    t.type({ type: t.literal('agree-to-share'), world: t.string }),
    t.type({ type: t.literal('refuse-to-share'), world: t.string }),
  ])
  const toWorld = t.union([
    t.type({
      type: t.literal('table'),
      phase: t.keyof({ lobby: null, playing: null, paused: null, over: null }),
      seats: t.readonlyArray(seatView),
      you: orNull(t.number),
      spectators: t.number,
      startsIn: orNull(t.number),
      mayMove: t.readonlyArray(t.number),
      timeLeft: orNull(t.number),
      queued: t.number,
      asking: t.readonlyArray(t.string),
      asked: orNull(t.number),
      game: orNull(codecs.view),
      outcome: orNull(t.type({ winners: t.readonlyArray(t.number), reason: t.string })),
    }),
    t.type({ type: t.literal('refused'), reason: t.string }),
  ])
  return {
    toUniverse: toUniverse as t.Mixed as t.Type<Request<Move>, unknown>,
    toWorld: toWorld as t.Mixed as t.Type<News<View>, unknown>,
  }
}
