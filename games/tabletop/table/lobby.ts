// Coming and going: taking a seat, starting the game, leaving and coming back.
import * as E from 'fp-ts/lib/Either.js'
import { type IWorld, makeBundle, makeMail } from 'teachpack'
import { formerRestore } from './former-restore'
import { ALL_COLOURS, sameName, TOO_LATE } from '../protocol'
import { restore } from './restore'
import { type Person, type Rules, setUp } from './setup'
import {
  announcement,
  type Lobby,
  logged,
  logMail,
  type Outcome,
  type PlayerHere,
  type Playing,
  refuse,
  roomMails,
  type SeatedPerson,
  seatOf,
  type Table,
  told,
} from './table'
import { wholeView } from './views'

const LONGEST_NAME = 24

/** Once the game has started, the only ones let in are its players, and those who may be one from the saved table. */
export function arrive(rules: Rules, table: Table, world: IWorld): Outcome {
  const next = { ...table, present: [...table.present, world] }
  const seat = seatOf(table, world)
  if (next.phase === 'playing' && seat !== undefined) return welcomeBack(rules, next, seat, world)
  if (next.phase === 'lobby' || next.seats.some((one) => one.world === null)) return told(rules, next)
  return makeBundle(table, [makeMail(world, { type: 'refused', reason: TOO_LATE })], [world])
}

function welcomeBack(rules: Rules, table: Playing, seat: SeatedPerson, world: IWorld): Outcome {
  const oldLines = table.log.map((line) => ({ ...line, announced: false }))
  const catchingUp = [makeMail(world, wholeView(table.model, seat.name)), ...logMail(world, seat.name, oldLines)]
  return logged(table, [announcement(`${seat.name} is back.`, seat)], [...roomMails(rules, table), ...catchingUp])
}

/** A seat in the lobby is given up. One in a game is kept, with all that is on its mats. */
export function leave(rules: Rules, table: Table, world: IWorld): Outcome {
  const next = { ...table, present: table.present.filter((one) => one !== world) }
  const seat = seatOf(table, world)
  if (next.phase === 'lobby') return told(rules, { ...next, seats: next.seats.filter((one) => one !== seat) })
  return logged(next, seat ? [announcement(`${seat.name} left.`, seat)] : [], roomMails(rules, next))
}

export function sit(rules: Rules, table: Table, world: IWorld, wish: Person): Outcome {
  const name = wish.name
    .normalize()
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
  const own = seatOf(table, world)
  if (table.phase === 'playing') {
    const kept = table.seats.find((seat) => seat.world === null && sameName(seat.name, name))
    if (own !== undefined || kept === undefined) return refuse(table, world, TOO_LATE)
    const seats = table.seats.map((seat) => (seat === kept ? { ...seat, world } : seat))
    return welcomeBack(rules, { ...table, seats }, kept, world)
  }
  const others = table.seats.filter((seat) => seat !== own)
  if (name === '' || name.length > LONGEST_NAME) return refuse(table, world, `A name has 1 to ${LONGEST_NAME} letters.`)
  if (others.some((seat) => sameName(seat.name, name))) return refuse(table, world, `Someone here is called ${name}.`)
  if (others.length === ALL_COLOURS.length) return refuse(table, world, 'Every seat is taken.')
  if (others.some((seat) => seat.colour === wish.colour))
    return refuse(table, world, `Someone has taken ${wish.colour}.`)
  const seat: SeatedPerson = { name, colour: wish.colour, world }
  return told(rules, {
    ...table,
    seats: own ? table.seats.map((one) => (one === own ? seat : one)) : [...others, seat],
  })
}

export function start(rules: Rules, table: Lobby, owner: PlayerHere): Outcome {
  const { world } = owner
  const { loaded } = table
  const seats = withSavedSeats(table.seats, loaded?.saved.players ?? [])
  if (seats === undefined)
    return refuse(table, world, `With those who were saved, there are over ${ALL_COLOURS.length} players.`)
  const model = E.flatMap(setUp(rules, seats, table.seed), (fresh) =>
    loaded ? (rules.former ? formerRestore : restore)(rules, fresh, loaded.saved) : E.right(fresh),
  )
  if (E.isLeft(model)) return refuse(table, world, model.left)

  const isAwaited = seats.some((seat) => seat.world === null)
  const late = isAwaited ? [] : table.present.filter((one) => seatOf(table, one) === undefined)
  const present = table.present.filter((one) => !late.includes(one))
  const playing: Playing = { phase: 'playing', present, seats, model: model.right, history: [], log: [] }
  const lines = [
    announcement(`${owner.name} started the game${loaded ? ' from a saved table' : ''}.`, owner),
    ...(loaded?.differences ?? []).map((text) => ({ ...announcement(text), announced: false })),
  ]
  const views = seats.flatMap((seat) => (seat.world ? [makeMail(seat.world, wholeView(playing.model, seat.name))] : []))
  const regrets = late.map((one) => makeMail(one, { type: 'refused', reason: TOO_LATE }))
  const { state, mails } = logged(playing, lines, [...roomMails(rules, playing), ...views, ...regrets])
  return makeBundle(state, mails, late)
}

/** Players are matched to saved ones by name. One who is not here keeps a seat, if there is a colour left for them. */
function withSavedSeats(seats: readonly SeatedPerson[], saved: readonly Person[]): readonly SeatedPerson[] | undefined {
  const merged = seats.map((seat) => ({
    ...seat,
    name: saved.find((one) => sameName(one.name, seat.name))?.name ?? seat.name,
  }))
  for (const { name, colour: old } of saved.filter((one) => !merged.some((seat) => seat.name === one.name))) {
    const colour = [old, ...ALL_COLOURS].find((one) => merged.every((seat) => seat.colour !== one))
    if (colour === undefined) return undefined
    merged.push({ name, colour, world: null })
  }
  return merged
}
