import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { liveSeed } from '../../core/program/seed.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { startUniverse } from '../../universe/step.js'
import type { AnyWorld } from '../../world/program.js'
import type { Game } from './find.js'
import { loadDefault, loadUniverse, loadWorld, locateFault } from '../../compile/node/load.js'
import { ProblemError } from '../../compile/problem.js'

/** A game that is ready to be served. */
export interface LoadedGame {
  /** Its name in addresses. */
  readonly name: string
  /** What the join page says of it. `cover` is the path of a PNG. */
  readonly title: string
  readonly about: string
  readonly cover?: string
  readonly universe?: AnyUniverse
  readonly bot?: AnyWorld
  /** The file whose default export runs in the browser: a world, or a page around one. */
  readonly pageEntry?: string
  /** The universe's file, which no page may import. */
  readonly universeFile?: string
  /** The picture that pages may fetch as /<name>/_files/<path>, if there is one. */
  findFile(path: string): string | undefined
}

/** Loads the parts of a game that run on the server. Its world is not run here. */
export async function loadGame(found: Game): Promise<LoadedGame> {
  if (found.prototype !== undefined) {
    const { hostPrototype } = await import('./prototype-game.js')
    return { ...(await hostPrototype(found.prototype)), name: found.name }
  }
  const game = await withTrueRole(found)
  const { name, folder } = game
  const [universe, bot] = await Promise.all([
    game.universe && loadStartable(game.universe),
    game.bot && loadWorld(game.bot),
  ])
  const cover = join(folder, 'cover.png')
  return {
    name,
    ...(game.single === undefined ? describedIn(join(folder, 'README.md'), name) : { title: name, about: '' }),
    cover: game.single === undefined && existsSync(cover) ? cover : undefined,
    universe: universe || undefined,
    bot: bot || undefined,
    pageEntry: game.page ?? game.world ?? (game.universe === undefined ? game.bot : undefined),
    universeFile: game.universe,
    findFile: (path) => pictureIn(folder, path) ?? (game.single === undefined ? pictureBelow(folder, path) : undefined),
  }
}

/** A single file with a name of its own, such as chat.ts, may hold a universe. Only running it can tell. */
async function withTrueRole(game: Game): Promise<Game> {
  if (
    game.single === undefined ||
    game.world === undefined ||
    !/universe|referee/.test(readFileSync(game.single, 'utf8'))
  )
    return game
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
function describedIn(readme: string, name: string): Pick<LoadedGame, 'title' | 'about'> {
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

/** A PNG or JPEG inside `folder`, and not in a hidden part of it or behind a link that leads out. */
function pictureIn(folder: string, path: string): string | undefined {
  try {
    const file = realpathSync(join(folder, path))
    const steps = relative(realpathSync(folder), file).split(sep)
    const isOwn = steps.every((step) => !step.startsWith('.') && !step.includes(':') && step !== 'node_modules')
    return isOwn && /\.(png|jpe?g)$/i.test(file) && statSync(file).isFile() ? file : undefined
  } catch {
    return undefined
  }
}

/** A page cannot tell which of the game's files named a picture, so it may lie beside one in an inner folder. */
function pictureBelow(folder: string, path: string, inner = '', depth = 3): string | undefined {
  if (depth === 0) return undefined
  for (const entry of readdirSync(join(folder, inner), { withFileTypes: true })) {
    if (!entry.isDirectory() || /^\.|^node_modules$/.test(entry.name)) continue
    const below = join(inner, entry.name)
    const found = pictureIn(folder, join(below, path)) ?? pictureBelow(folder, path, below, depth - 1)
    if (found !== undefined) return found
  }
  return undefined
}
