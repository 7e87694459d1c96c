// An export in the editor: its parts come from the server, and the game is tried in the sandbox first.
import * as E from 'fp-ts/lib/Either.js'
import { noDefaultExport, type Problem, ProblemError } from '../../compile/problem.js'
import { compile } from '../compiling/compile.js'
import { HostedUniverse } from '../running/universe/hosted.js'
import { Seat } from '../running/world/seat.js'
import { decoderAddress } from '../sandbox/parcel.js'
import { download, downloadFont, downloadJson } from '../sandbox/downloads.js'
import { EXPORT_ADDRESS, type ExportRuntime, MODULES_ADDRESS } from '../settings.js'
import { assemble, type Exported, type GameToExport, type Parts } from './assemble.js'
import { checkRegister } from './plan.js'

/** The student's code may never finish loading. */
const MOST_SECONDS = 30

export async function exportInEditor(game: GameToExport): Promise<Exported> {
  const life = new AbortController()
  const { signal } = life
  const parts: Parts = {
    compile: (files, entry) => compile(files, entry, signal, { hasPage: true }),
    runtime: () => downloadJson<ExportRuntime>(EXPORT_ADDRESS),
    font: downloadFont,
    decoder: (format) => download(decoderAddress(format)),
    modules: () => download(MODULES_ADDRESS),
  }
  try {
    const exported = await assemble(game, parts)
    const problem = await Promise.race([problemIn(game, signal), tooLong()])
    if (problem !== undefined) throw new ProblemError([problem])
    return exported
  } finally {
    life.abort()
  }
}

const tooLong = (): Promise<Problem> =>
  new Promise((resolve) => {
    const message = `The game did not load in ${MOST_SECONDS} seconds. Try it with Run.`
    setTimeout(resolve, MOST_SECONDS * 1000, { kind: 'limit', message })
  })

/** Why the game would not start. What needs a page does not compile for the sandbox, and goes untried. */
async function problemIn({ files, entries }: GameToExport, signal: AbortSignal): Promise<Problem | undefined> {
  const ignore = (): void => {}
  for (const file of [entries.world, entries.bot].filter((entry) => entry !== undefined)) {
    const parcel = await compile(files, file, signal)
    if (E.isLeft(parcel) || /(^|\/)page\.\w+$/i.test(file)) continue
    const loaded = await new Seat(parcel.right, { failed: ignore, shown: ignore }, signal).load()
    if (E.isLeft(loaded)) return loaded.left.problem
    if (loaded.right.worlds.length === 0) return noDefaultExport(file, { file, text: String(files.get(file)) })
    for (const { register } of loaded.right.worlds) checkRegister(entries, register)
  }
  if (entries.universe === undefined) return undefined
  const parcel = await compile(files, entries.universe, signal)
  return E.isLeft(parcel) ? parcel.left[0] : new HostedUniverse('universe', ignore, signal).host(parcel.right)
}
