// A game under way: who may do what, and what each player hears of it.
import * as E from 'fp-ts/lib/Either.js'
import { type IWorld, type Mail, makeBundle, makeMail } from 'teachpack'
import { actionsOf, type Edit, findObjects, GAME, type Id, type Model } from 'teachpack/model'
import type { News, Place, Request } from '../protocol'
import { GESTURES, isOperation } from './actions'
import { tell } from './log'
import { areaAt, gameOf, isPiece, lastStep, objectAt, withSeed } from './objects'
import { saveFile } from './saves'
import { change, type Rules } from './setup'
import { isAnothersSecret, isPlainToAll, only } from './sight'
import {
  announcement,
  logged,
  type Outcome,
  ownerOf,
  playersHere,
  type Playing,
  refuse,
  type SeatedPerson,
} from './table'
import { offered, seenAs, viewsOfChange } from './views'

type Act = Extract<Request, { type: 'act' }>
type Player = SeatedPerson & { readonly world: IWorld }

const MOST_UNDOS = 30

/** The object that a player means by `id`, if they can see it: if not, it is as if there were none. A piece goes by its handle, never by its own id. */
function meant(model: Model, id: string, player: string): Id | undefined {
  const pieces = ['everyone', only(player)].flatMap((shownTo) => findObjects(model, { handle: id, shownTo }))
  return [...pieces, id].find((one) => seenAs(model, one, player)?.id === id)
}

/** Why a player may not do this now, if they may not. */
function objection(
  table: Playing,
  player: Player,
  id: Id,
  { key, input }: Pick<Act, 'key' | 'input'>,
): string | undefined {
  const { model } = table
  const { active } = gameOf(model)
  const isOwner = ownerOf(table)?.name === player.name
  const isHere = (name: string | null): boolean => playersHere(table).some((one) => one.name === name)
  const action = offered(model, id, player.name).find((one) => one.key === key)
  if (action === undefined || (action.label === undefined && !GESTURES.includes(key))) return 'That cannot be done.'
  if (id === GAME && key === 'save') return isOwner ? undefined : 'Only the owner can save the table.'

  const isPassing = id === GAME && key.startsWith('pass/')
  const isReassigning = isPassing && isOwner && !isHere(active)
  if (active !== null && active !== player.name && !isReassigning) return `${active} has control.`
  if (isPassing && !isHere(lastStep(key))) return `${lastStep(key)} is not here.`
  if (input.on !== undefined && (!areaAt(model, input.on) || !seenAs(model, input.on, player.name)))
    return 'There is no such place.'
  const object = objectAt(model, id)
  return isPiece(object) && isAnothersSecret(model, object, player.name) ? "That card is in another's hand." : undefined
}

export function act(rules: Rules, table: Playing, player: Player, request: Act): Outcome {
  const outcome = perform(rules, table, player, request)
  if (request.key !== 'move') return outcome
  // Whatever came of a move, the piece is no longer being carried.
  const own = makeMail(player.world, { type: 'carried', id: request.id, place: null })
  return makeBundle(outcome.state, [...outcome.mails, own, ...carry(table, player, request.id, null).mails])
}

function perform(rules: Rules, table: Playing, player: Player, request: Act): Outcome {
  const no = (reason: string): Outcome => refuse(table, player.world, reason)
  const id = meant(table.model, request.id, player.name)
  if (id === undefined) return no('That is no longer there.')
  const reason = objection(table, player, id, request)
  if (reason !== undefined) return no(reason)

  const { key, input } = request
  const acted = change(rules, table.model, (edit) =>
    tellChoice(edit.set(GAME, { actor: player.name }), id, key, player.name).perform(id, key, input),
  )
  if (E.isLeft(acted)) return no(acted.left)
  const tidied = change(rules, acted.right, (edit) => edit.set(GAME, { actor: null, said: [], asked: null }))
  if (E.isLeft(tidied)) return no(tidied.left)

  const { said, asked, active } = gameOf(acted.right)
  if (asked === 'undo') return undo(rules, table, player)
  if (asked === 'save') return save(rules, table, player)
  const step = { model: table.model, by: player.name, line: said[0] ?? null }
  const history = active === gameOf(table.model).active ? [...table.history, step].slice(-MOST_UNDOS) : []
  return logged({ ...table, model: tidied.right, history }, said, changeMails(table, tidied.right))
}

/** The table's own actions say what they do. One from scripts.ts may not, so it is logged for all who see its menu. */
function tellChoice(edit: Edit, id: Id, key: string, player: string): Edit {
  const action = actionsOf(edit.model, id).find((one) => one.key === key)
  if (action === undefined || isOperation(action)) return edit
  return tell(edit, `chose ${action.label ?? key}`, isPlainToAll(edit.model, id) ? 'everyone' : only(player))
}

function save(rules: Rules, table: Playing, player: Player): Outcome {
  const file = E.tryCatch(() => saveFile(rules, table.model), String)
  if (E.isLeft(file)) return refuse(table, player.world, `The host could not seal the table. ${file.left}`)
  const mail = makeMail(player.world, { type: 'saved', file: file.right })
  return logged(table, [announcement(`${player.name} saved the table.`, player)], [mail])
}

/** Goes back to the model before the last change. The seed goes on, so that an undone roll is not rolled the same. */
function undo(rules: Rules, table: Playing, player: Player): Outcome {
  const step = table.history.at(-1)
  if (step?.by !== player.name) return refuse(table, player.world, 'You have no change to undo.')
  const model = change(rules, step.model, (edit) => edit.set(GAME, withSeed(gameOf(table.model).seed)))
  if (E.isLeft(model)) return refuse(table, player.world, model.left)
  const what = step.line?.to === 'everyone' ? `: ${step.line.text}` : ' their last change.'
  const next = { ...table, model: model.right, history: table.history.slice(0, -1) }
  return logged(next, [announcement(`${player.name} undid${what}`, player)], changeMails(table, model.right))
}

function changeMails(table: Playing, model: Model): readonly Mail<News>[] {
  const viewFor = viewsOfChange(table.model, model)
  return playersHere(table).flatMap(({ world, name }) => {
    const news = viewFor(name)
    return news === undefined ? [] : [makeMail(world, news)]
  })
}

/** Shows a piece in mid-drag to the others who can see both it and where it is. */
export function carry(table: Playing, player: Player, handle: string, place: Place | null): Outcome {
  const id = meant(table.model, handle, player.name)
  if (id === undefined || (place && objection(table, player, id, { key: 'move', input: place })))
    return makeBundle(table)
  const watchers = playersHere(table).filter(({ name }) => name !== player.name && seenAs(table.model, id, name))
  const mails = watchers.map(({ world, name }) =>
    makeMail(world, {
      type: 'carried',
      id: handle,
      place: place && seenAs(table.model, place.on, name) ? place : null,
    }),
  )
  return makeBundle(table, mails)
}
