// Loads the games of `teachpack serve`. One that is wrong does not keep the class from the others.
import { PlainError } from '../../core/text/plain-error.js'
import type { Game } from '../games/find.js'
import type { Bounds, CountedReport } from '../process/calls.js'
import { Recipe } from '../process/recipe.js'
import { Supervisor } from '../process/supervisor.js'
import type { ServedGame } from '../site/game/route.js'
import { compilePage } from '../site/game/script.js'

export interface Prepared extends ServedGame {
  readonly supervisor: Supervisor
  readonly recipe: Recipe
}

interface Failed {
  readonly name: string
  readonly error: PlainError
}

/** Reports each game that is left out. Rejects, with what is wrong with them, if all of them are. */
export async function prepareGames(
  games: readonly Game[],
  bounds: Bounds,
  tell: (report: CountedReport) => void,
): Promise<{ readonly served: readonly Prepared[]; readonly leftOut: readonly string[] }> {
  const all = await Promise.all(games.map((game) => prepare(game, new Supervisor(game.name, bounds, tell))))
  const failed = all.filter((each) => 'error' in each)
  if (failed.length === all.length) throw new PlainError(failed.map(({ error }) => error.message).join('\n\n'))
  for (const { name, error } of failed) {
    const text = `This game is left out, because it cannot be loaded.\n${error.message}`
    tell({ report: { type: 'fault', game: name, text }, count: 1 })
  }
  return { served: all.filter((each) => 'game' in each), leftOut: failed.map(({ name }) => name) }
}

async function prepare(found: Game, supervisor: Supervisor): Promise<Prepared | Failed> {
  try {
    const recipe = new Recipe(found)
    const game = await supervisor.load(recipe)
    const page = game.pageEntry === undefined ? undefined : await compilePage(game.pageEntry, game.universeFile)
    if (!game.hasUniverse) await supervisor.close()
    return { game, page, supervisor, recipe }
  } catch (error) {
    await supervisor.close()
    if (error instanceof PlainError) return { name: found.name, error }
    throw error
  }
}
