// A journal is replayed by checking each step against what it gave when it was played. So that the first release's
// journals still replay, the files named former-… keep that release's rules where today's differ. Nobody plays by them.
import * as E from 'fp-ts/lib/Either.js'
import { makeBundle } from 'teachpack'
import { editModel, GAME, type Model } from 'teachpack/model'
import { gameOf } from './objects'
import type { Outcome, Table } from './table'

/** Whether a model is in the middle of a step by the former rules. */
export const isFormer = (model: Model): boolean => gameOf(model).former === true

function marked(model: Model, former: true | undefined): Model {
  const edited = editModel(model, {}, (edit) => edit.freeze(GAME).set(GAME, { former }).thaw(GAME))
  return E.isRight(edited) ? edited.right.model : model
}

function markedTable(table: Table, former: true | undefined): Table {
  if (table.phase === 'lobby') return table
  const history = table.history.map((point) => ({ ...point, model: marked(point.model, former) }))
  return { ...table, model: marked(table.model, former), history }
}

/** Takes one step with the table marked, and leaves no mark behind. */
export function formerly(table: Table, step: (table: Table) => Outcome): Outcome {
  const { state, mails, disconnects } = step(markedTable(table, true))
  return makeBundle(markedTable(state, undefined), mails, disconnects)
}
