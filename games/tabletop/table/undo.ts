// Taking back a player's own latest change, while what others have done since stays. Whether it works, and what is
// said of it, never depends on what they did in secret to things of their own.
import * as E from 'fp-ts/lib/Either.js'
import { GAME, type Model } from 'teachpack/model'
import { takeBack } from './conflicts'
import { gameOf, withSeed } from './objects'
import { change, type Rules } from './setup'
import { only } from './sight'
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
import { viewsOfChange } from './views'

const MOST_UNDOS = 30

const isSecret = ({ line }: UndoPoint): boolean => line !== null && line.to !== 'everyone'

/** The history with one more point. A point is forgotten once its player has seen enough later ones. */
export function remember(history: readonly UndoPoint[], latest: UndoPoint): readonly UndoPoint[] {
  const points = [...history, latest]
  const isKept = points.map(
    ({ by }, at) => points.slice(at + 1).filter((later) => later.by === by || !isSecret(later)).length < MOST_UNDOS,
  )
  return points.flatMap((point, at) => {
    const next = points[at + 1]
    return !isKept[at] ? [] : next && !isKept[at + 1] ? [{ after: next.model, ...point }] : [point]
  })
}

/** The seed goes on, so that an undone roll is not rolled the same. */
export function undo(rules: Rules, table: Playing, player: PlayerHere): Outcome {
  const points = table.history.map((point, at) => ({ after: table.history[at + 1]?.model ?? table.model, ...point }))
  const at = points.findLastIndex(({ by }) => by === player.name)
  const point = points[at]
  if (point === undefined) return refuse(table, player.world, 'You have no change to undo.')

  const isLatest = at === points.length - 1 && table.history[at]?.after === undefined
  const model = change(rules, isLatest ? point.model : table.model, (edit) =>
    (isLatest ? edit : takeBack(edit, point)).set(GAME, withSeed(gameOf(table.model).seed)),
  )
  if (E.isLeft(model)) return refuse(table, player.world, model.left)

  const isTold = !isSecret(point) || isSeenByOthers(table, model.right, player.name)
  const to = isTold ? 'everyone' : only(player.name)
  const what = point.line?.to === to ? `: ${point.line.text}` : ' their last change.'
  const history = (isLatest ? table.history : points).toSpliced(at, 1)
  const line = { ...announcement(`${player.name} undid${what}`, player), to } as const
  return logged({ ...table, model: model.right, history }, [line], changeMails(table, model.right))
}

/** A secret change may have set off a listener in the open. A supply's count changes without a word in any case. */
function isSeenByOthers({ model, seats }: Playing, undone: Model, player: string): boolean {
  const viewFor = viewsOfChange(model, undone)
  return seats.some(({ name }) => {
    const news = name === player ? undefined : viewFor(name)
    return news && news.moves.length + news.gone.length + news.things.filter(({ kind }) => kind !== 'supply').length > 0
  })
}
