// A game under way: who may do what, and what each player hears of it.
import * as E from 'fp-ts/lib/Either.js'
import { makeBundle, makeMail } from 'teachpack'
import { actionsOf, type Edit, findObjects, GAME, type Id, type Model } from 'teachpack/model'
import { formerRemember, formerUndo } from './former-undo'
import { PEEK, type Place, type Request } from '../protocol'
import { GESTURES, isOperation } from './actions'
import { tell } from './log'
import { areaAt, gameOf, isPiece, lastStep, objectAt } from './objects'
import { peek } from './pieces'
import { saveFile } from './saves'
import { change, type Rules } from './setup'
import { isAnothersSecret, isPlainToAll, only } from './sight'
import {
  announcement,
  changeMails,
  logged,
  type Outcome,
  ownerOf,
  type PlayerHere,
  playersHere,
  type Playing,
  refuse,
} from './table'
import { remember, undo } from './undo'
import { offered, seenAs } from './views'

type Act = Extract<Request, { type: 'act' }>

/** The object that a player means by `id`, if they can see it: if not, it is as if there were none. A piece goes by its handle, never by its own id. */
function meant(model: Model, id: string, player: string): Id | undefined {
  const pieces = ['everyone', only(player)].flatMap((shownTo) => findObjects(model, { handle: id, shownTo }))
  return [...pieces, id].find((one) => seenAs(model, one, player)?.id === id)
}

/** Whether `key` asks for the table's own peek. A script's action with that key takes its place. */
const isPeek = (model: Model, id: Id, key: string, player: string): boolean =>
  key === PEEK.key && objectAt(model, id)?.kind === 'card' && !offered(model, id, player).some((one) => one.key === key)

/** Why a player may not do this now, if they may not. */
function objection(
  table: Playing,
  player: PlayerHere,
  id: Id,
  { key, input }: Pick<Act, 'key' | 'input'>,
): string | undefined {
  const { model } = table
  const { active } = gameOf(model)
  const isOwner = ownerOf(table)?.name === player.name
  const isHere = (name: string | null): boolean => playersHere(table).some((one) => one.name === name)
  const action = isPeek(model, id, key, player.name)
    ? PEEK
    : offered(model, id, player.name).find((one) => one.key === key)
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

export function act(rules: Rules, table: Playing, player: PlayerHere, request: Act): Outcome {
  const outcome = perform(rules, table, player, request)
  if (request.key !== 'move') return outcome
  // Whatever came of a move, the piece is no longer being carried.
  const own = makeMail(player.world, { type: 'carried', id: request.id, place: null })
  return makeBundle(outcome.state, [...outcome.mails, own, ...carry(table, player, request.id, null).mails])
}

function perform(rules: Rules, table: Playing, player: PlayerHere, request: Act): Outcome {
  const no = (reason: string): Outcome => refuse(table, player.world, reason)
  const id = meant(table.model, request.id, player.name)
  if (id === undefined) return no('That is no longer there.')
  const reason = objection(table, player, id, request)
  if (reason !== undefined) return no(reason)

  const { key, input } = request
  const acted = change(rules, table.model, (edit) => {
    const acting = edit.set(GAME, { actor: player.name })
    if (isPeek(table.model, id, key, player.name)) return peek(acting, id, player.name)
    return tellChoice(acting, id, key, player.name).perform(id, key, input)
  })
  if (E.isLeft(acted)) return no(acted.left)
  const tidied = change(rules, acted.right, (edit) => edit.set(GAME, { actor: null, said: [], asked: null }))
  if (E.isLeft(tidied)) return no(tidied.left)

  const { said, asked, active } = gameOf(acted.right)
  if (asked === 'undo') return (rules.former ? formerUndo : undo)(rules, table, player)
  if (asked === 'save') return save(rules, table, player)
  const point = { model: table.model, by: player.name, line: said[0] ?? null }
  const history =
    active === gameOf(table.model).active ? (rules.former ? formerRemember : remember)(table.history, point) : []
  return logged({ ...table, model: tidied.right, history }, said, changeMails(table, tidied.right))
}

/** The table's own actions say what they do. One from scripts.ts may not, so it is logged for all who see its menu. */
function tellChoice(edit: Edit, id: Id, key: string, player: string): Edit {
  const action = actionsOf(edit.model, id).find((one) => one.key === key)
  if (action === undefined || isOperation(action)) return edit
  return tell(edit, `chose ${action.label ?? key}`, isPlainToAll(edit.model, id) ? 'everyone' : only(player))
}

function save(rules: Rules, table: Playing, player: PlayerHere): Outcome {
  const file = E.tryCatch(() => saveFile(rules, table.model), String)
  if (E.isLeft(file)) return refuse(table, player.world, `The host could not seal the table. ${file.left}`)
  const mail = makeMail(player.world, { type: 'saved', file: file.right })
  return logged(table, [announcement(`${player.name} saved the table.`, player)], [mail])
}

/** Shows a piece in mid-drag to the others who can see both it and where it is. */
export function carry(table: Playing, player: PlayerHere, handle: string, place: Place | null): Outcome {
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
