// Takes a game out of its file: its pictures, sounds and fonts for the libraries, and then its programs.
import { inflateSync } from 'fflate'
import { fromBase64 } from 'lib0/buffer'
import { pathMeant } from '../../../compile/imports.js'
import { ProblemError } from '../../../compile/problem.js'
import { runLinked } from '../../../compile/run-linked.js'
import { DEFAULT_GUARD_SECONDS, guardLoops } from '../../../core/program/guard.js'
import type { Contents, Packed } from '../../../editor/export/contents.js'
import { allLibraries } from '../../../editor/inside/all-libraries.js'
import { addressOf, findLinesIn, type Libraries, thrownProblem } from '../../../editor/inside/load.js'
import { decoderAddress, type Linked } from '../../../editor/sandbox/parcel.js'
import * as browser from '../../../world/browser/index.js'
import { make } from '../../../world/browser/dom.js'
import { supply } from '../../../world/image/platform/supplies.js'
import { familyOf } from '../../../world/image/platform/web.js'

/** The default export of each of a game's programs. */
export type Loaded = Readonly<Record<keyof Contents['programs'], unknown>>

const libraries: Libraries = { ...allLibraries, 'teachpack/browser': browser }

const unpacked = (packed: Packed): Uint8Array<ArrayBuffer> => inflateSync(fromBase64(packed)) as Uint8Array<ArrayBuffer>

/** Rejects with a ProblemError if a program throws as it loads. */
export async function unpack(contents: Contents): Promise<Loaded> {
  const { programs, modules } = contents
  guardLoops(DEFAULT_GUARD_SECONDS)
  await supplyFrom(contents)
  if (modules !== undefined) await runScript(addressOf(unpacked(modules)))
  return {
    world: await load(programs.world),
    universe: programs.universe && (await load(programs.universe)),
    bot: programs.bot && (await load(programs.bot)),
  }
}

async function supplyFrom({ programs, files, fonts, decoders }: Contents): Promise<void> {
  const held = new Map(Object.entries(files).map(([path, packed]) => [path, unpacked(packed)]))
  const scripts = new Map(
    Object.entries(decoders).map(([format, packed]) => [decoderAddress(format), unpacked(packed)]),
  )
  for (const [face, packed] of Object.entries(fonts))
    document.fonts.add(await new FontFace(familyOf(face), unpacked(packed)).load())
  supply({
    holder: 'an exported game',
    file: (written) => held.get(pathMeant([...held.keys()], programs.world.entry, written) ?? ''),
    address: (url) => scripts.get(url),
    wantFont: (face) => face in fonts,
    onFont: () => () => {},
  })
}

/** A script with an address of its own has that in each stack, which leads back to the student's line. */
const runScript = (src: string): Promise<unknown> =>
  new Promise((onload, reject) => {
    const onerror = (): void => reject(new Error('This viewer does not let the game run. Open the file in a browser.'))
    document.head.append(make('script', { src, onload, onerror }))
  })

async function load(program: Linked): Promise<unknown> {
  const address = addressOf(program.code)
  findLinesIn(program, address)
  await runScript(address)
  try {
    return runLinked((name) => libraries[name] ?? globalThis.libraryModules?.[name])['default']
  } catch (error) {
    throw new ProblemError([thrownProblem(error)])
  }
}
