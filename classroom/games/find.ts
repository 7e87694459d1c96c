import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { listed, printable } from '../../core/text/show.js'
import { nearestName } from '../../core/text/spelling.js'
import { inPackage } from '../../compile/node/installation.js'

/** The files of a game. Each is there only if the game has it. */
export interface Game {
  /** Its name in addresses. */
  readonly name: string
  readonly folder: string
  readonly world?: string
  readonly universe?: string
  readonly bot?: string
  /** A page of the game's own, around `mount`. */
  readonly page?: string
  /** A tabletop definition. */
  readonly prototype?: string
  /** The file, when the game is a single one. Its role goes by its name, and is 'world' if that says nothing. */
  readonly single?: string
}

const ROLES = ['world', 'universe', 'bot', 'page'] as const
const CODE_ENDINGS = ['.ts', '.mts', '.js', '.mjs']
const PROTOTYPE_ENDINGS = ['.yaml', '.yml', '.json']

/** The games that come with teachpack, by name, in the order of the join page. */
const BUNDLED: Readonly<Record<string, string>> = {
  war: 'war',
  spoons: 'spoons',
  floes: 'floes',
  tabletop: 'tabletop/example',
}

export const BUNDLED_GAMES: readonly string[] = Object.keys(BUNDLED).filter((name) =>
  existsSync(inPackage('games', BUNDLED[name] ?? '')),
)

/** The game that a command-line argument means: a folder, a file, or the name of a bundled game. */
export function findGame(argument: string): Game {
  const path = resolve(argument)
  const bundled = BUNDLED_GAMES.find((name) => name === argument.toLowerCase())
  const found = existsSync(path) ? gameAt(realpathSync(path)) : undefined
  const game = found ?? (bundled === undefined ? undefined : gameAt(inPackage('games', BUNDLED[bundled] ?? '')))
  if (game !== undefined) return found === undefined && bundled !== undefined ? { ...game, name: bundled } : game

  const shown = printable(argument)
  if (existsSync(path)) {
    throw new PlainError(
      statSync(path).isDirectory()
        ? `The folder ${shown} has no world.ts, universe.ts, bot.ts or prototype.yaml.`
        : `${shown} is not a program or a prototype: expected a file ending in ${listed([...CODE_ENDINGS, ...PROTOTYPE_ENDINGS], 'or')}.`,
    )
  }
  const neighbours = statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(dirname(path)) : []
  const near =
    neighbours.find((name) => name === `${basename(path)}.ts`) ??
    nearestName(basename(path), [...neighbours, ...BUNDLED_GAMES])
  throw new PlainError(
    `There is no file, folder or bundled game named ${shown}${near === undefined ? '' : `, but there is ${printable(near)}`}.`,
  )
}

function gameAt(path: string): Game | undefined {
  return statSync(path).isDirectory() ? gameInFolder(path) : gameInFile(path)
}

function gameInFolder(folder: string): Game | undefined {
  const names = readdirSync(folder)
  const find = (stem: string, endings: readonly string[]): string | undefined =>
    endings
      .flatMap((ending) => names.filter((name) => name.toLowerCase() === stem + ending))
      .map((name) => join(folder, name))[0]

  const [world, universe, bot, page] = ROLES.map((role) => find(role, CODE_ENDINGS))
  const name = nameOf(folder)
  if (world ?? universe ?? bot ?? page) return { name, folder, world, universe, bot, page }
  const prototype = find('prototype', PROTOTYPE_ENDINGS)
  return prototype === undefined ? undefined : { name, folder, prototype }
}

function gameInFile(file: string): Game | undefined {
  const folder = dirname(file)
  const ending = extname(file).toLowerCase()
  const stem = basename(file, extname(file))
  const role = ROLES.find((each) => each === stem.toLowerCase())
  const name = role !== undefined || stem.toLowerCase() === 'prototype' ? nameOf(folder) : stem.normalize('NFC')
  if (PROTOTYPE_ENDINGS.includes(ending)) return { name, folder, prototype: file }
  return CODE_ENDINGS.includes(ending) ? { name, folder, [role ?? 'world']: file, single: file } : undefined
}

const nameOf = (folder: string): string => basename(folder).normalize('NFC') || 'game'
