// What the owner does with a saved table before the start: loading it, giving out its seats, and unloading it.
import * as E from 'fp-ts/lib/Either.js'
import { type IWorld, makeBundle } from 'teachpack'
import { formerDifferences } from './former-restore'
import { type Request, sameName } from '../protocol'
import { differences } from './revisions'
import { readFile } from './saves'
import type { Rules } from './setup'
import { type Lobby, type Outcome, refuse, told } from './table'

const MOST_PARTS = 300

/** Takes one part of a saved table's file. With the last, everyone is told how the prototype has changed since. */
export function load(rules: Rules, table: Lobby, world: IWorld, request: Extract<Request, { type: 'load' }>): Outcome {
  const upload = [...(request.part === 1 ? [] : table.upload), request.text]
  const cleared = { ...table, upload: [] }
  if (request.parts > MOST_PARTS) return refuse(cleared, world, 'That file is too large to be a saved table.')
  if (upload.length !== request.part) return refuse(cleared, world, 'Part of the file is missing. Load it again.')
  if (request.part < request.parts) return makeBundle({ ...table, upload })
  const saved = readFile(rules, upload.join(''))
  if (E.isLeft(saved)) return refuse(cleared, world, saved.left)
  return told(rules, {
    ...cleared,
    loaded: {
      saved: saved.right,
      differences: (rules.former ? formerDifferences : differences)(rules.prototype, saved.right),
    },
  })
}

export const unload = (rules: Rules, table: Lobby): Outcome => told(rules, { ...table, upload: [], loaded: null })

/** The player takes the seat's name with it, since scripts may have written that name anywhere on the table. */
export function giveSeat(
  rules: Rules,
  table: Lobby,
  world: IWorld,
  { seat, to }: Extract<Request, { type: 'give' }>,
): Outcome {
  const saved = table.loaded?.saved.players.find(({ name }) => sameName(name, seat))
  const taker = table.seats.find(({ name }) => sameName(name, to))
  if (saved === undefined || table.seats.some(({ name }) => sameName(name, seat)))
    return refuse(table, world, 'That seat is not free.')
  if (taker === undefined) return refuse(table, world, 'That player is not here.')
  return told(rules, {
    ...table,
    seats: table.seats.map((one) => (one === taker ? { ...one, name: saved.name } : one)),
  })
}
