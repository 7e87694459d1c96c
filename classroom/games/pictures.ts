// Which of a game's files its pages may fetch: pictures, and sounds, which are found in the same way.
import { readdirSync, realpathSync, statSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { isPictureName } from '../../world/image/files/formats.js'
import { isSoundName } from '../../world/sound/formats.js'

/** Those in a folder, and with `isDeep` beside a file in an inner one; or only those that are named. */
export type Pictures =
  | { readonly folder: string; readonly isDeep: boolean }
  | { readonly named: readonly { readonly name: string; readonly path: string }[] }

/** The picture that pages may fetch as /<game>/_files/<path>, if there is one. */
export function findPicture(pictures: Pictures, path: string): string | undefined {
  if ('named' in pictures) return pictures.named.find(({ name }) => name === path)?.path
  return pictureIn(pictures.folder, path) ?? (pictures.isDeep ? pictureBelow(pictures.folder, path) : undefined)
}

/** A picture inside `folder`, and not in a hidden part of it or behind a link that leads out. */
function pictureIn(folder: string, path: string): string | undefined {
  try {
    const file = realpathSync(join(folder, path))
    const steps = relative(realpathSync(folder), file).split(sep)
    const isOwn = steps.every((step) => !step.startsWith('.') && !step.includes(':') && step !== 'node_modules')
    return isOwn && (isPictureName(file) || isSoundName(file)) && statSync(file).isFile() ? file : undefined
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
