// The universe's state, and the mail that tells everyone about it.
import { type Bundle, type IWorld, type Mail, makeBundle, makeMail, type Seed } from 'teachpack'
import type { Model } from 'teachpack/model'
import type { Changes, LogLine, News, Room } from '../protocol'
import { extend } from './log'
import type { Line } from './objects'
import type { Saved } from './saves'
import type { Person, Rules } from './setup'
import { includes } from './sight'
import { viewsOfChange } from './views'

/** A player. `world` is null for one from a saved table who has not yet come back to it. */
export type SeatedPerson = Person & { readonly world: IWorld | null }

/** A player who has a world to send mail to. */
export type PlayerHere = SeatedPerson & { readonly world: IWorld }

/**
 * A change that can be undone: the model from before it, who made it, and its first line in the log. The model from
 * `after` it is left out while that is the next point's model, or for the last point the table's.
 */
export type UndoPoint = {
  readonly model: Model
  readonly by: string
  readonly line: Line | null
  readonly after?: Model
}

/** `present` holds every world in the room, with a seat or not. `seats` are in the order that they were taken. */
type Company = { readonly present: readonly IWorld[]; readonly seats: readonly SeatedPerson[] }

/** Before the start. `upload` holds the parts of a file that have arrived, and `loaded` the table to go on from. */
export type Lobby = Company & {
  readonly phase: 'lobby'
  readonly seed: Seed
  readonly upload: readonly string[]
  readonly loaded: { readonly saved: Saved; readonly differences: readonly string[] } | null
}

/** A game under way. `history` is oldest first. */
export type Playing = Company & {
  readonly phase: 'playing'
  readonly model: Model
  readonly history: readonly UndoPoint[]
  readonly log: readonly Line[]
}

export type Table = Lobby | Playing
export type Outcome = Bundle<Table, News>

export const seatOf = (table: Table, world: IWorld): SeatedPerson | undefined =>
  table.seats.find((seat) => seat.world === world)

const isHere = (table: Table, seat: SeatedPerson): seat is PlayerHere =>
  seat.world !== null && table.present.includes(seat.world)

export const playersHere = (table: Table): readonly PlayerHere[] => table.seats.filter((seat) => isHere(table, seat))

/** The table belongs to whoever sat down first, of those who are here. */
export const ownerOf = (table: Table): PlayerHere | undefined => playersHere(table)[0]

export const refuse = (table: Table, world: IWorld, reason: string): Outcome =>
  makeBundle(table, [makeMail(world, { type: 'refused', reason })])

/** Tells everyone in the room who is at the table. */
export function roomMails({ prototype }: Rules, table: Table): readonly Mail<News>[] {
  const loaded = table.phase === 'lobby' ? table.loaded : null
  const room: Room = {
    type: 'room',
    title: prototype.name,
    description: prototype.description,
    seats: table.seats.map((seat) => ({ name: seat.name, colour: seat.colour, here: isHere(table, seat) })),
    you: null,
    owner: ownerOf(table)?.name ?? null,
    started: table.phase === 'playing',
    saved: loaded && { players: loaded.saved.players.map(({ name }) => name), differences: loaded.differences },
  }
  return table.present.map((world) => makeMail(world, { ...room, you: seatOf(table, world)?.name ?? null }))
}

export const told = (rules: Rules, table: Table): Outcome => makeBundle(table, roomMails(rules, table))

/** The lines that one player may read, if there are any. */
export function logMail(world: IWorld, player: string, lines: readonly Line[]): readonly Mail<News>[] {
  const theirs = lines
    .filter(({ to }) => includes(to, player))
    .map(({ text, colour, to, announced }): LogLine => ({ text, colour, announced, private: to !== 'everyone' }))
  return theirs.length === 0 ? [] : [makeMail(world, { type: 'log', lines: theirs })]
}

/** Tells each player what looks different to them in `model`. */
export function changeMails(table: Playing, model: Model): readonly Mail<Changes>[] {
  const viewFor = viewsOfChange(table.model, model)
  return playersHere(table).flatMap(({ world, name }) => {
    const news = viewFor(name)
    return news === undefined ? [] : [makeMail(world, news)]
  })
}

/** Writes lines in the log, and sends them after the other `mails`. */
export function logged(table: Playing, lines: readonly Line[], mails: readonly Mail<News>[]): Outcome {
  const news = playersHere(table).flatMap(({ world, name }) => logMail(world, name, lines))
  return makeBundle({ ...table, log: extend(table.log, lines) }, [...mails, ...news])
}

export const announcement = (text: string, about?: Person): Line => ({
  text,
  to: 'everyone',
  colour: about?.colour ?? null,
  announced: true,
})
