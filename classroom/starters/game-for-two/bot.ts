// A world that plays by itself. It looks only one move ahead: can you teach it to beat you?
import { makePackage, type Package, type Seed, shuffle } from 'teachpack'
import { type Colour, fourInARow, type Request, type View } from './protocol'
import { type Board, drop, openColumns, other, winner } from './rules'
import { draw, START } from './world'

/** What it was last told, and where its next random choice comes from. */
export type Bot = { readonly view: View; readonly seed: Seed }

/** Of `columns`, one that wins; or else one that stops the other player from winning; or else the first. */
export function choose(board: Board, me: Colour, columns: readonly number[]): number | undefined {
  const winsFor = (colour: Colour) => columns.find((column) => winner(drop(board, column, colour)) === colour)
  return winsFor(me) ?? winsFor(other(me)) ?? columns[0]
}

function hear(bot: Bot, view: View): Bot | Package<Bot, Request> {
  if (view.you === null || view.turn !== view.you) return { ...bot, view }
  const [columns, seed] = shuffle(bot.seed, openColumns(view.board))
  const column = choose(view.board, view.you, columns)
  return column === undefined ? { view, seed } : makePackage({ view, seed }, column)
}

export default fourInARow.bigBang<Bot>((seed) => ({ view: START, seed }), {
  toDraw: (bot) => draw(bot.view),
  onReceive: hear,
})
