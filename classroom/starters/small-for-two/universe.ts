// The server. It keeps where the knot is, and tells every world when that changes.
import { type IWorld, makeBundle, makeMail, universe } from 'teachpack'

type Game = { readonly worlds: readonly IWorld[]; readonly knot: number }

function tellAll(game: Game) {
  const mails = game.worlds.map((world) => makeMail(world, game.knot))
  return makeBundle(game, mails)
}

/** The first world pulls to the left, and any other to the right. */
function pull(game: Game, world: IWorld) {
  return tellAll({ ...game, knot: game.knot + (world === game.worlds[0] ? -10 : 10) })
}

const START: Game = { worlds: [], knot: 0 }

export default universe(START, {
  onNew: (game, world) => tellAll({ ...game, worlds: [...game.worlds, world] }),
  onMsg: pull,
  onDisconnect: (game, world) => ({ ...game, worlds: game.worlds.filter((other) => other !== world) }),
})
