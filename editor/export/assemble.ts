// Makes one HTML file of a game. The command and the editor both do it here, each with its own way to get the parts.
import { deflateSync } from 'fflate'
import * as E from 'fp-ts/lib/Either.js'
import { toBase64 } from 'lib0/buffer'
import { type Problem, ProblemError } from '../../compile/problem.js'
import { html, jsonElement, svgAddress } from '../../core/text/markup.js'
import { PlainError } from '../../core/text/plain-error.js'
import type { Format } from '../../world/image/files/formats.js'
import { isModule } from '../sandbox/library-names.js'
import type { Linked } from '../sandbox/parcel.js'
import type { ExportRuntime, Files } from '../settings.js'
import { type Contents, CONTENTS_ID, type Crowd, type Packed } from './contents.js'
import { type Holdings, needsOf } from './needs.js'
import type { Entries } from './plan.js'
import { withStylesAsCode } from './styles.js'

export interface GameToExport extends Holdings {
  readonly title: string
  readonly entries: Entries
  readonly crowd: Crowd
}

/** What an export is made with, besides the game. */
export interface Parts {
  compile(files: Files, entry: string): Promise<E.Either<readonly Problem[], Linked>>
  runtime(): Promise<ExportRuntime>
  font(face: string): Promise<Uint8Array>
  decoder(format: Format): Promise<Uint8Array>
  modules(): Promise<Uint8Array>
}

export interface Exported {
  readonly bytes: Uint8Array
  /** The paths of the game's own files that went in, and the faces of the fonts. */
  readonly code: readonly string[]
  readonly files: readonly string[]
  readonly faces: readonly string[]
}

/** By this a file is known as an export. */
export const GENERATOR = '<meta name="generator" content="teachpack export" />'

/** The page may run what it holds, and may ask for nothing. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  ...['img', 'media', 'font', 'worker'].map((kind) => `${kind}-src data: blob:`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const MOST_MEGABYTES = 100

/** Rejects with a PlainError, which may be a ProblemError, if the game cannot be exported. */
export async function assemble(game: GameToExport, parts: Parts): Promise<Exported> {
  const { title, entries, crowd } = game
  const sources = withStylesAsCode(game.files)
  async function compiled(file: string): Promise<Linked> {
    const linked = await parts.compile(sources, file)
    if (E.isLeft(linked)) throw new ProblemError(linked.left)
    const { entry, code, map, libraries } = linked.right
    return { entry, code, map, libraries }
  }
  const world = await compiled(entries.world)
  const universe = entries.universe === undefined ? undefined : await compiled(entries.universe)
  const bot = entries.bot === undefined ? undefined : await compiled(entries.bot)
  const all = [world, ...[universe, bot].filter((program) => program !== undefined)] as const

  const { files, faces, formats } = needsOf(all, game)
  const size = [...files.values()].reduce((sum, { length }) => sum + length, 0)
  if (size > MOST_MEGABYTES * 1e6)
    throw new PlainError(`Its pictures and sounds come to ${sizeOf(size)}, and an export takes ${MOST_MEGABYTES} MB.`)
  const contents: Contents = {
    title,
    programs: { world, universe, bot },
    crowd,
    files: Object.fromEntries([...files].map(([path, bytes]) => [path, packed(bytes)])),
    fonts: await packedBy(faces, (face) => parts.font(face)),
    decoders: await packedBy(formats, (format) => parts.decoder(format)),
    modules: all.some(({ libraries }) => libraries.some(isModule)) ? packed(await parts.modules()) : undefined,
  }
  const bytes = new TextEncoder().encode(pageOf(contents, await parts.runtime()))
  return { bytes, code: [...new Set(all.flatMap(filesIn))].toSorted(), files: [...files.keys()].toSorted(), faces }
}

export const sizeOf = (bytes: number): string =>
  bytes < 999_500 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`

const packed = (bytes: Uint8Array): Packed => toBase64(deflateSync(bytes))

const packedBy = async <Name extends string>(
  names: readonly Name[],
  read: (name: Name) => Promise<Uint8Array>,
): Promise<Record<string, Packed>> =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, packed(await read(name))] as const)))

/** A linked program's map has a section for each of its files. */
const filesIn = ({ map }: Linked): readonly string[] =>
  (JSON.parse(map) as { sections: { map: { sources: string[] } }[] }).sections.flatMap((section) => section.map.sources)

/** All that a student wrote is in the JSON, or is escaped. The script and the style are ours. */
function pageOf(contents: Contents, { script, style, icon }: ExportRuntime): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        ${{ markup: GENERATOR }}
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${contents.title}</title>
        <link rel="icon" href="${svgAddress(icon)}" />
        ${{ markup: `<style>${style}</style>` }}
      </head>
      <body>
        <noscript><p class="notice">This is a game. To play it, open this file in a web browser.</p></noscript>
        ${jsonElement(CONTENTS_ID, contents)}
        ${{ markup: `<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3c')}</script>` }}
      </body>
    </html>`.markup
}
