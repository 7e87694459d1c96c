// Everything that a player and the table can say to each other. A player is sent things as they see them, never the
// objects behind them: a face-down card is only a back, under an id that says nothing of which card it is.
import * as t from 'io-ts'
import { protocol } from 'teachpack'

export const COLOURS = {
  red: '#e5484d',
  blue: '#3e8bff',
  green: '#30b566',
  yellow: '#f5c518',
  purple: '#a66bff',
  orange: '#ff8b3e',
  pink: '#ff7ac2',
  teal: '#1fc7c0',
} as const

export type Colour = keyof typeof COLOURS

export const ALL_COLOURS = Object.keys(COLOURS) as readonly Colour[]

const colour = t.keyof(COLOURS)
const orNull = <C extends t.Mixed>(codec: C): t.UnionC<[C, t.NullC]> => t.union([codec, t.null])
const size = { width: t.number, height: t.number }

/** Where the middle of a piece is. `on` is the id of a map or a mat. */
const place = t.strict({ on: t.string, x: t.number, y: t.number })

/** What goes with an action: where, or how much. */
const input = t.exact(t.partial({ on: t.string, x: t.number, y: t.number, amount: t.number }))

const toUniverse = t.union([
  /** Takes a seat, or changes one's name or colour before the start. */
  t.type({ type: t.literal('sit'), name: t.string, colour }),
  t.type({ type: t.literal('start') }),
  /** Performs one of a thing's actions. Everything that happens in a game is one of these. */
  t.type({ type: t.literal('act'), id: t.string, key: t.string, input }),
  /** A piece is being dragged over `place`, or with null, no longer is. This changes nothing. */
  t.type({ type: t.literal('carry'), id: t.string, place: orNull(place) }),
  /** Part number `part` of the `parts` of a saved table's file, counting from 1. */
  t.type({ type: t.literal('load'), text: t.string, part: t.number, parts: t.number }),
  /** Forgets the saved table that was loaded. */
  t.type({ type: t.literal('unload') }),
  /** Gives the `seat` of a saved player who is not here `to` a player who came under another name. */
  t.type({ type: t.literal('give'), seat: t.string, to: t.string }),
])

const cell = t.type({ picture: t.string, rows: t.number, columns: t.number, index: t.number })

/** One face of a card, token or die: a cell of a picture, or else words on a colour. */
const look = t.type({
  name: t.string,
  text: t.string,
  colour: t.string,
  values: t.readonlyArray(t.string),
  cell: orNull(cell),
})

/** An action as a menu shows it. */
const entry = t.type({ key: t.string, label: t.string, hotkey: orNull(t.string), description: orNull(t.string) })

/** `menu` is a position in the `menus` of the message that brought the thing. */
const common = { id: t.string, menu: t.number }
const shape = { ...size, look, round: t.boolean, border: orNull(t.string) }

const thing = t.union([
  t.type({ kind: t.literal('game'), ...common, active: orNull(t.string) }),
  t.type({
    kind: t.literal('area'),
    ...common,
    ...size,
    name: t.string,
    colour: t.string,
    art: orNull(t.type({ picture: t.string, x: t.number, y: t.number, ...size })),
    owner: orNull(t.string),
    private: t.boolean,
  }),
  /** A card or a token. A 'peek' is a card that lies face down, but whose front this player may see. */
  t.type({
    kind: t.literal('piece'),
    ...common,
    ...shape,
    ...place.type.props,
    z: t.number,
    angle: t.number,
    side: t.keyof({ token: null, front: null, back: null, peek: null }),
  }),
  /**
   * `look` is the back of the deck's top card. `top` is the top of the discards, if it is face up; if not, `topBack` is
   * its back, where that is not the same as `look`.
   */
  t.intersection([
    t.type({
      kind: t.literal('deck'),
      ...common,
      ...size,
      look,
      left: t.number,
      discards: t.number,
      top: orNull(look),
    }),
    t.partial({ topBack: look }),
  ]),
  t.type({ kind: t.literal('supply'), ...common, ...shape, left: orNull(t.number) }),
  /** A die or a named roll, with what came up the last time. */
  t.type({ kind: t.literal('dice'), ...common, name: t.string, result: t.readonlyArray(look), throws: t.number }),
  t.type({
    kind: t.literal('counter'),
    ...common,
    name: t.string,
    value: t.number,
    owner: orNull(t.string),
    private: t.boolean,
  }),
])

/** Who is at the table. `you` is null until this player has sat down. `saved` tells of a table that is loaded. */
const room = t.type({
  type: t.literal('room'),
  title: t.string,
  description: t.string,
  seats: t.readonlyArray(t.type({ name: t.string, colour, here: t.boolean })),
  you: orNull(t.string),
  owner: orNull(t.string),
  started: t.boolean,
  saved: orNull(t.type({ players: t.readonlyArray(t.string), differences: t.readonlyArray(t.string) })),
})

const line = t.type({ text: t.string, colour: orNull(colour), private: t.boolean, announced: t.boolean })

/** What is new or different in this player's sight, and what has left it. When `fresh`, it is all that they see. */
const changes = t.type({
  type: t.literal('changes'),
  fresh: t.boolean,
  things: t.readonlyArray(thing),
  moves: t.readonlyArray(t.type({ id: t.string, ...place.type.props, z: t.number, angle: t.number })),
  gone: t.readonlyArray(t.string),
  menus: t.readonlyArray(t.readonlyArray(entry)),
})

const toWorld = t.union([
  room,
  changes,
  t.type({ type: t.literal('log'), lines: t.readonlyArray(line) }),
  t.type({ type: t.literal('carried'), id: t.string, place: orNull(place) }),
  t.type({ type: t.literal('refused'), reason: t.string }),
  /** The text of a file to keep. */
  t.type({ type: t.literal('saved'), file: t.string }),
])

export type Request = t.TypeOf<typeof toUniverse>
export type News = t.TypeOf<typeof toWorld>
export type Place = t.TypeOf<typeof place>
export type Input = t.TypeOf<typeof input>
export type Look = t.TypeOf<typeof look>
export type Entry = t.TypeOf<typeof entry>
export type Thing = t.TypeOf<typeof thing>
export type ThingOf<Kind> = Extract<Thing, { kind: Kind }>
export type Room = t.TypeOf<typeof room>
export type Changes = t.TypeOf<typeof changes>
export type LogLine = t.TypeOf<typeof line>

export const TOO_LATE = 'This game has started, so no new player can join.'

/** Any card that shows a player its back can be peeked at. Each page adds this entry to such a card's menu itself. */
export const PEEK: Entry = { key: 'peek', label: 'Peek', hotkey: 'p', description: 'Look at it. The others are told' }

/** Players are told apart by their names, whatever the letter case. */
export const sameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase()

export const tabletop = protocol({ toUniverse, toWorld })
