import { readdirSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isStudentFile } from '../../core/program/place.js'
import { PlainError } from '../../core/text/plain-error.js'
import { findGame, type Game } from '../games/find.js'
import type { GameInfo } from '../games/loaded-game.js'
import { type Problem, ProblemError } from '../../compile/problem.js'
import type { ServedGame } from '../site/game/route.js'
import { compilePage, type PageRuntime } from '../site/game/script.js'

/** One attempt to build a game from its files as they are now. */
export interface Build {
  /** The game, if it could be built. */
  readonly served?: ServedGame
  readonly error?: PlainError
  /** The files that were read first, and all of the student's that were read at all. */
  readonly entries: readonly string[]
  readonly inputs: readonly string[]
}

/** What loads the parts of a game that run on the server. */
export interface Loader {
  load(game: Game): Promise<GameInfo>
  /** The files that went into the last load, as far as it got. */
  inputs(): readonly string[]
}

/** Gives the function that builds a game afresh. With `worldOnly`, its universe and bot are left alone. */
export function gameBuilder(
  argument: string,
  runtime: PageRuntime,
  loader: Loader,
  worldOnly: boolean,
): () => Promise<Build> {
  return async () => {
    let entries: readonly string[] = []
    try {
      const found = findGame(argument)
      const used = worldOnly
        ? { ...found, universe: undefined, bot: found.world === undefined ? found.bot : undefined }
        : found
      entries = [used.world, used.universe, used.bot, used.page, used.prototype].filter((file) => file !== undefined)
      const game = await loader.load(used)
      const { pageEntry, universeFile = found.universe } = game
      const page = pageEntry === undefined ? undefined : await compilePage(pageEntry, universeFile, runtime)
      const inputs = [...entries, ...loader.inputs(), ...(page?.inputs ?? [])].filter(isStudentFile)
      return { served: { game, page }, entries, inputs }
    } catch (error) {
      if (!(error instanceof PlainError)) throw error
      const blamed = problemsOf(error).flatMap(({ place }) => (place === undefined ? [] : [resolve(place.file)]))
      return { error, entries, inputs: [...entries, ...loader.inputs().filter(isStudentFile), ...blamed] }
    }
  }
}

/** An error that is in no file, such as a folder with no game, is of the kind 'other'. */
export const problemsOf = (error: PlainError): readonly Problem[] =>
  error instanceof ProblemError ? error.problems : [{ kind: 'other', message: error.message }]

/** Whether a build failed on a problem of one of these kinds. */
export const failedOn = (error: PlainError | undefined, kinds: readonly Problem['kind'][]): boolean =>
  error !== undefined && problemsOf(error).some(({ kind }) => kinds.includes(kind))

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
