import { readdirSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isStudentFile } from '../../core/program/place.js'
import { PlainError } from '../../core/text/plain-error.js'
import { findGame, type Game } from '../games/find.js'
import { inputsOf } from '../../compile/node/load.js'
import { type LoadedGame, loadGame } from '../games/loaded-game.js'
import { type Problem, ProblemError } from '../../compile/problem.js'
import { type PageBundler, pageBundler, type PageRuntime } from '../../compile/node/page.js'
import type { ServedGame } from '../site/game/route.js'

/** One attempt to build a game from its files as they are now. */
export interface Build {
  /** The game, if it could be built. */
  readonly served?: ServedGame
  readonly error?: PlainError
  /** The files that were read first, and all of the student's that were read at all. */
  readonly entries: readonly string[]
  readonly inputs: readonly string[]
}

/** Gives the function that builds a game afresh. With `worldOnly`, its universe and bot are left alone. */
export function gameBuilder(argument: string, runtime: PageRuntime, worldOnly: boolean): () => Promise<Build> {
  let bundler: PageBundler | undefined

  async function bundle(game: LoadedGame, found: Game): Promise<ServedGame> {
    if (game.pageEntry === undefined) return { game }
    if (bundler?.entry !== game.pageEntry) {
      await bundler?.dispose()
      bundler = await pageBundler(game.pageEntry, runtime)
    }
    return { game, bundle: await bundler.bundle(game.universeFile ?? found.universe) }
  }

  return async () => {
    let entries: readonly string[] = []
    try {
      const found = findGame(argument)
      const used = worldOnly
        ? { ...found, universe: undefined, bot: found.world === undefined ? found.bot : undefined }
        : found
      entries = [used.world, used.universe, used.bot, used.page, used.prototype].filter((file) => file !== undefined)
      const served = await bundle(await loadGame(used), found)
      return {
        served,
        entries,
        inputs: [...entries.flatMap(inputsOf), ...(served.bundle?.inputs ?? [])].filter(isStudentFile),
      }
    } catch (error) {
      if (!(error instanceof PlainError)) throw error
      const blamed = problemsOf(error).flatMap(({ place }) => (place === undefined ? [] : [resolve(place.file)]))
      return { error, entries, inputs: [...entries.flatMap(inputsOf), ...blamed] }
    }
  }
}

export const problemsOf = (error: PlainError): readonly Problem[] =>
  error instanceof ProblemError ? error.problems : [{ title: 'Error', message: error.message }]

/** The folders in which a save matters: those of a build's files, and those just inside the game's, for pictures. */
export function foldersOf({ inputs }: Build, { folder, single }: Game): readonly string[] {
  const inside =
    single === undefined && statSync(folder, { throwIfNoEntry: false })
      ? readdirSync(folder, { withFileTypes: true })
      : []
  const children = inside.filter((entry) => entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name))
  return [
    folder,
    ...inputs.map((file) => dirname(file)),
    ...children.slice(0, 50).map(({ name }) => join(folder, name)),
  ]
}
