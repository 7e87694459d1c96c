import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { liveSeed } from '../../core/program/seed.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { startUniverse } from '../../universe/step.js'
import type { AnyWorld } from '../../world/program.js'
import type { Game } from './find.js'
import type { Pictures } from './pictures.js'
import { loadDefault, loadUniverse, loadWorld, locateFault } from '../../compile/node/load.js'
import { ProblemError } from '../../compile/problem.js'

/** What a site needs to know of a game. It is plain data. */
export interface GameInfo {
  /** Its name in addresses. */
  readonly name: string
  /** What the join page says of it. `cover` is the path of a PNG. */
  readonly title: string
  readonly about: string
  readonly cover?: string
  readonly hasUniverse: boolean
  readonly hasBot: boolean
  /** The file whose default export runs in the browser: a world, or a page around one. */
  readonly pageEntry?: string
  /** The universe's file, which no page may import. */
  readonly universeFile?: string
  readonly pictures: Pictures
}

/** A game, with the parts of it that run on the server. */
export interface LoadedGame {
  readonly info: GameInfo
  readonly universe?: AnyUniverse
  readonly bot?: AnyWorld
}

/** Whether loading a game runs any of its code. */
export const runsOnServer = (game: Game): boolean =>
  Boolean(game.prototype ?? game.universe ?? game.bot) || mayBeUniverse(game)

/** Loads the parts of a game that run on the server. Its world is not run here. */
export async function loadGame(found: Game): Promise<LoadedGame> {
  if (found.prototype !== undefined) {
    const { hostPrototype } = await import('./prototype-game.js')
    return hostPrototype(found.name, found.prototype)
  }
  const game = await withTrueRole(found)
  const { name, folder } = game
  const [universe, bot] = await Promise.all([
    game.universe && loadStartable(game.universe),
    game.bot && loadWorld(game.bot),
  ])
  const cover = join(folder, 'cover.png')
  const info = {
    name,
    ...(game.single === undefined ? describedIn(join(folder, 'README.md'), name) : { title: name, about: '' }),
    cover: game.single === undefined && existsSync(cover) ? cover : undefined,
    hasUniverse: Boolean(universe),
    hasBot: Boolean(bot),
    pageEntry: game.page ?? game.world ?? (game.universe === undefined ? game.bot : undefined),
    universeFile: game.universe,
    pictures: { folder, isDeep: game.single === undefined },
  }
  return { info, universe: universe || undefined, bot: bot || undefined }
}

/** A single file with a name of its own, such as chat.ts, may hold a universe. Only running it can tell. */
const mayBeUniverse = ({ single, world }: Game): boolean =>
  single !== undefined && world !== undefined && /universe|referee/.test(readFileSync(single, 'utf8'))

export async function withTrueRole(game: Game): Promise<Game> {
  if (game.single === undefined || !mayBeUniverse(game)) return game
  return isUniverse(await loadDefault(game.single)) ? { ...game, world: undefined, universe: game.single } : game
}

async function loadStartable(file: string): Promise<AnyUniverse> {
  const universe = await loadUniverse(file)
  const trial = startUniverse(universe, liveSeed())
  if (E.isRight(trial)) return universe
  const { message, place } = locateFault(trial.left)
  throw new ProblemError([{ kind: 'fault', message, place }])
}

/** A README's first heading and first paragraph, as plain text. */
function describedIn(readme: string, name: string): Pick<GameInfo, 'title' | 'about'> {
  const blocks = existsSync(readme)
    ? readFileSync(readme, 'utf8')
        .replace(/^\uFEFF/, '')
        .split(/\r?\n\s*\n/)
    : []
  const plain = (text = ''): string =>
    text
      .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
      .replace(/[`*]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
  return {
    title: plain(/^# (.*)/.exec(blocks[0] ?? '')?.[1]) || name,
    about: plain(blocks.find((block) => /^\p{L}/u.test(block))).slice(0, 300),
  }
}
