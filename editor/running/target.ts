// What Run runs. It goes by the file that is showing, and finds a game in a folder as the command line does.
import { withoutComments } from '../../compile/source.js'
import type { Files } from '../settings.js'

/** The paths of a game's files. Each is there only if the game has it. */
export interface Target {
  /** What to call it: its folder, or its one file. The project's own folder is ''. */
  readonly name: string
  readonly world?: string
  readonly universe?: string
  readonly bot?: string
  readonly page?: string
}

const ROLES = ['world', 'universe', 'bot', 'page'] as const

const folderOf = (path: string): string => path.split('/').slice(0, -1).join('/')

function gameIn(files: Files, folder: string): Target | undefined {
  const paths = [...files.keys()].filter((path) => folderOf(path) === folder)
  const [world, universe, bot, page] = ROLES.map((role) =>
    paths.find((path) => new RegExp(`(^|/)${role}\\.m?[jt]s$`, 'i').test(path)),
  )
  if (world ?? universe ?? bot ?? page) return { name: folder, world, universe, bot, page }
  return folder === '' ? undefined : gameIn(files, folderOf(folder))
}

export const hasDefaultExport = (text: string): boolean => /^\s*export default\b/m.test(withoutComments(text))

/** Whether a file has a program of its own, which no other file uses. */
function standsAlone(files: Files, path: string): boolean {
  const text = files.get(path)
  if (typeof text !== 'string' || !hasDefaultExport(text)) return false
  const stem = path.replace(/^.*\/|\.\w+$/g, '')
  const isImport = (other: string): boolean =>
    other
      .split(`/${stem}`)
      .slice(1)
      .some((rest) => /^(\.\w+)?['"]/.test(rest))
  return stem !== 'explore' && ![...files.values()].some((other) => typeof other === 'string' && isImport(other))
}

/** The game that the file at `path` belongs to, or else that file alone. A picture alone is nothing to run. */
export function targetFor(files: Files, path: string): Target | undefined {
  const game = gameIn(files, folderOf(path))
  if (game !== undefined && (ROLES.some((role) => game[role] === path) || !standsAlone(files, path))) return game
  return /\.m?[jt]s$/i.test(path) ? { name: path, world: path } : undefined
}
