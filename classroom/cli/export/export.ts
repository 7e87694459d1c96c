// `teachpack export`.
import { readFileSync, writeFileSync } from 'node:fs'
import { loadDefault, wrongDefault } from '../../../compile/node/load.js'
import { ProblemError } from '../../../compile/problem.js'
import { kindOf } from '../../../core/kind.js'
import { DEFAULT_GUARD_SECONDS, guardLoops } from '../../../core/program/guard.js'
import { printable } from '../../../core/text/show.js'
import { assemble, type Exported, sizeOf } from '../../../editor/export/assemble.js'
import type { Crowd } from '../../../editor/export/contents.js'
import {
  checkRegister,
  crowdFor,
  describeCrowd,
  type Entries,
  entriesOf,
  HOLDS_THE_UNIVERSE,
} from '../../../editor/export/plan.js'
import { isManyWorlds } from '../../../world/extras/ready-made.js'
import { isWorld } from '../../../world/program.js'
import { checkOutFile } from './out-file.js'
import { installedParts } from '../../export/parts.js'
import { findGame } from '../../games/find.js'
import { loadGame, withTrueRole } from '../../games/loaded-game.js'
import { findPicture } from '../../games/pictures.js'
import { gather } from '../publish/gather.js'

export interface ExportFlags extends Partial<Crowd> {
  readonly out?: string
}

export async function exportGame(argument: string, flags: ExportFlags): Promise<void> {
  guardLoops(DEFAULT_GUARD_SECONDS)
  const game = await withTrueRole(findGame(argument))
  const onDisk = entriesOf(game)
  const crowd = crowdFor(onDisk, flags)
  const out = flags.out ?? `${game.name}.html`
  checkOutFile(out)

  const { title, pictures } = (await loadGame(game)).info
  const { entries, files } = gather({ ...game, ...onDisk })
  function find(written: string): Uint8Array | undefined {
    const file = findPicture(pictures, written)
    return file === undefined ? undefined : readFileSync(file)
  }
  const exported = await assemble({ title, entries: entriesOf(entries), crowd, files, find }, await installedParts())
  if (game.page === undefined) await tryWorld(onDisk)
  writeFileSync(out, exported.bytes)

  console.log(
    `Exported ${printable(title)} to ${printable(out)} (${sizeOf(exported.bytes.length)}). It plays in a browser, with no server.`,
  )
  console.log(listing(exported))
  if (game.universe !== undefined) console.log(`It starts with ${describeCrowd(crowd)}.\n${HOLDS_THE_UNIVERSE}`)
}

/** What a world says when it looks at its page as it loads. It is right to, and so cannot be tried here. */
const NEEDS_A_PAGE = /\b(window|document|location|navigator|\w+Storage) is not defined/

/** Throws if the world would not start. */
async function tryWorld(entries: Entries): Promise<void> {
  const program = await loadDefault(entries.world).catch((error: unknown) => {
    if (!(error instanceof ProblemError && error.problems.some(({ message }) => NEEDS_A_PAGE.test(message))))
      throw error
  })
  if (program === undefined || typeof program === 'function' || kindOf(program) === 'Image') return
  for (const world of isManyWorlds(program) ? program.worlds : [program]) {
    if (!isWorld(world)) throw wrongDefault(entries.world, 'a world, made with bigBang, or an image', world)
    checkRegister(entries, world.clauses.register)
  }
}

const listing = ({ code, files, faces }: Exported): string =>
  Object.entries({ Code: code, Files: files, Fonts: faces })
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `  ${`${kind}:`.padEnd(7)}${printable(names.join(', '))}`)
    .join('\n')
