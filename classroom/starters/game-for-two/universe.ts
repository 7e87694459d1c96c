// The server. It keeps the one true board, decides what is allowed, and tells every world what happened.
import { type Bundle, type IWorld, iworldName, makeBundle, makeMail } from 'teachpack'
import { type Colour, fourInARow, type Request, type View } from './protocol'
import { type Board, drop, EMPTY, isOver, openColumns, other } from './rules'

/** The first of the worlds plays red and the second gold. Any others watch, until a seat is free. */
export type Game = { readonly worlds: readonly IWorld[]; readonly board: Board; readonly turn: Colour }

export const START: Game = { worlds: [], board: EMPTY, turn: 'red' }

function colourOf(game: Game, world: IWorld): Colour | null {
  if (world === game.worlds[0]) return 'red'
  return world === game.worlds[1] ? 'gold' : null
}

/** Moves on to `game`, and sends each world its view of it. */
function tellAll(game: Game, news: string): Bundle<Game, View> {
  const turn = game.worlds.length < 2 ? null : game.turn
  const mail = (world: IWorld) => makeMail(world, { board: game.board, turn, you: colourOf(game, world), news })
  return makeBundle(game, game.worlds.map(mail))
}

export function join(game: Game, world: IWorld): Bundle<Game, View> {
  return tellAll({ ...game, worlds: [...game.worlds, world] }, `${iworldName(world)} joined.`)
}

/** Does what a world asks, if the rules allow it. Otherwise nothing changes. */
export function answer(game: Game, world: IWorld, request: Request): Game | Bundle<Game, View> {
  const colour = colourOf(game, world)
  const name = iworldName(world)
  if (colour === null || game.worlds.length < 2) return game
  if (request === 'again')
    return isOver(game.board) ? tellAll({ ...game, board: EMPTY }, `${name} started again.`) : game
  if (colour !== game.turn || !openColumns(game.board).includes(request)) return game
  const board = drop(game.board, request, colour)
  return tellAll({ ...game, board, turn: other(colour) }, `${name} chose column ${request + 1}.`)
}

/** When a player leaves, those who stay begin a new game. */
export function leave(game: Game, world: IWorld): Bundle<Game, View> {
  const worlds = game.worlds.filter((each) => each !== world)
  const next = colourOf(game, world) === null ? game : START
  return tellAll({ ...next, worlds }, `${iworldName(world)} left.`)
}

export default fourInARow.universe<Game>(START, {
  onNew: join,
  onMsg: answer,
  onDisconnect: leave,
  isOpen: (game) => game.worlds.length < 2,
  toText: (game) => `${game.board.flat().length} down, ${isOver(game.board) ? 'over' : `${game.turn} to move`}`,
})
