// The files of a game that are sent to be published: the code that it imports, and the pictures and sounds in its folder.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { link } from '../../../compile/link.js'
import { decode } from '../../../compile/node/decode.js'
import { inPackage } from '../../../compile/node/installation.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { withSucrase } from '../../../editor/compiling/with-sucrase.js'
import { type Entries, whyUnpublishable } from '../../../editor/project/publishing.js'
import type { Files } from '../../../editor/settings.js'
import { isPictureName } from '../../../world/image/files/formats.js'
import { isSoundName } from '../../../world/sound/formats.js'
import type { Game } from '../../games/find.js'
import { filesIn } from '../../grading/files.js'
import { LESSON_NAME } from '../../grading/lessons.js'

export interface Gathered {
  readonly entries: Entries
  readonly files: Files
}

/** A game may import what is in its folder. One that is in a lesson, or that came with teachpack, has its neighbours too. */
function projectOf({ folder }: Game): string {
  const parent = dirname(folder)
  const isLesson = LESSON_NAME.test(basename(parent)) && existsSync(join(parent, 'README.md'))
  return isLesson || parent === inPackage('games') ? parent : folder
}

export function gather(game: Game): Gathered {
  const why = whyUnpublishable(game)
  if (why !== undefined) throw new PlainError(why)
  const project = projectOf(game)
  const pathOf = (file: string): string => relative(project, file).split(sep).join('/')
  const [world, universe, bot] = [game.world, game.universe, game.universe && game.bot].map(
    (file) => file && pathOf(file),
  )
  const files = new Map<string, string | Uint8Array>()

  function find(path: string): { path: string; text: () => string } | undefined {
    const file = join(project, path)
    if (/^\.\.(\/|$)/.test(path) || !existsSync(file) || !statSync(file).isFile()) return undefined
    const { text } = decode(readFileSync(file))
    files.set(path, text)
    return { path, text: () => text }
  }
  // Whatever is wrong, the server says so in the same words as for the editor.
  const scope = { home: 'project', files: find, libraries: { names: [], find: (name: string) => name } } as const
  for (const entry of [world, universe, bot]) if (entry !== undefined) link(entry, scope, withSucrase)

  const code = [...files.values()].join('\n')
  const kinds = [code.includes('bitmap') && isPictureName, code.includes('soundFile') && isSoundName].filter(
    (is) => is !== false,
  )
  if (kinds.length > 0)
    for (const { path } of filesIn(game.folder, () => game.single === undefined))
      if (kinds.some((is) => is(path)))
        files.set(pathOf(join(game.folder, path)), readFileSync(join(game.folder, path)))
  return { entries: { world, universe, bot }, files }
}
