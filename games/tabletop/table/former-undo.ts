// How the first release undid: only the table's very last change, and everyone was told.
import * as E from 'fp-ts/lib/Either.js'
import { GAME } from 'teachpack/model'
import { gameOf, withSeed } from './objects'
import { change, type Rules } from './setup'
import {
  announcement,
  changeMails,
  logged,
  type Outcome,
  type PlayerHere,
  type Playing,
  refuse,
  type UndoPoint,
} from './table'

export const formerRemember = (history: readonly UndoPoint[], latest: UndoPoint): readonly UndoPoint[] =>
  [...history, latest].slice(-30)

export function formerUndo(rules: Rules, table: Playing, player: PlayerHere): Outcome {
  const point = table.history.at(-1)
  if (point?.by !== player.name) return refuse(table, player.world, 'You have no change to undo.')
  const model = change(rules, point.model, (edit) => edit.set(GAME, withSeed(gameOf(table.model).seed)))
  if (E.isLeft(model)) return refuse(table, player.world, model.left)
  const what = point.line?.to === 'everyone' ? `: ${point.line.text}` : ' their last change.'
  const next = { ...table, model: model.right, history: table.history.slice(0, -1) }
  return logged(next, [announcement(`${player.name} undid${what}`, player)], changeMails(table, model.right))
}
