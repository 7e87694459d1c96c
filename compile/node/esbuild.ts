// The one place that runs esbuild, and that puts what it says into our own terms.
import { basename, join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import * as esbuild from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import { isStudentFile, type Place } from '../../core/program/place.js'
import type { Problem } from '../problem.js'
import type { Compiled } from '../program.js'
import { SourceMap } from '../source-map.js'
import { shortPath } from './places.js'
import { IN_MEMORY, STAND_IN } from './plugins.js'

export type Options = esbuild.BuildOptions

/** What a build made. Nothing is written to the disk. */
interface Output {
  /** The text of each file, by its name. */
  readonly files: ReadonlyMap<string, string>
  readonly metafile: esbuild.Metafile
}

/** More than are told, since many may turn out to be one mistake. */
const MOST_ERRORS = 30

/** Relative paths start from `folder`. It rejects only if esbuild itself has failed. */
export async function build(folder: string, options: Options): Promise<E.Either<readonly Problem[], Output>> {
  try {
    const { outputFiles, metafile } = await esbuild.build({
      format: 'esm',
      ...options,
      absWorkingDir: folder,
      bundle: true,
      write: false,
      metafile: true,
      tsconfigRaw: {},
      logLevel: 'silent',
    })
    return E.right({ files: new Map(outputFiles.map(({ path, text }) => [basename(path), text])), metafile })
  } catch (failure) {
    const { errors } = failure as Partial<esbuild.BuildFailure>
    if (errors === undefined) throw failure
    return E.left(errors.slice(0, MOST_ERRORS).map((error) => problemOf(error, folder)))
  }
}

/** A build that has one entry, and so makes one program. */
export async function buildProgram(folder: string, options: Options): Promise<Compiled> {
  const sourceRoot = rootOf(folder)
  const built = await build(folder, { ...options, outfile: 'program.js', sourcemap: 'external', sourceRoot })
  if (E.isLeft(built)) return built
  const { files, metafile } = built.right
  const [code = '', style = '', map = ''] = ['js', 'css', 'js.map'].map((ending) => files.get(`program.${ending}`))
  const inputs = Object.keys(metafile.inputs).filter((input) => !input.startsWith(`${STAND_IN}:`) && input !== MAIN)
  const outside = metafile.outputs['program.js']?.imports.filter(({ external }) => external) ?? []
  return E.right({
    code,
    style,
    map: sourceMapOf(folder, code, map),
    inputs: inputs.map((input) => inMemory(input) ?? resolve(folder, input)),
    libraries: [...new Set(outside.map(({ path }) => path))],
  })
}

const rootOf = (folder: string): string => pathToFileURL(join(folder, '/')).href

/** The map of a program that was built in `folder`. */
export const sourceMapOf = (folder: string, code: string, json: string): SourceMap =>
  new SourceMap(code, json, (source) => studentFileOf(source, rootOf(folder)))

/** Ends esbuild's process, and every build that is in it. The next build starts another. */
export const stopCompiler = (): Promise<void> => esbuild.stop()

/** What esbuild calls an entry that was given as text. */
export const MAIN = '<stdin>'

const inMemory = (name: string): string | undefined =>
  name.startsWith(`${IN_MEMORY}:`) ? name.slice(IN_MEMORY.length + 1) : undefined

/** `source` is a URL, which starts with `root` even for what is not on the disk. */
function studentFileOf(source: string, root: string): string | undefined {
  const name = source.replace(root, '')
  if (name.startsWith(`${STAND_IN}:`) || name.startsWith(`${IN_MEMORY}:`)) return inMemory(name)
  const file = fileURLToPath(new URL(source, root))
  return isStudentFile(file) && basename(file) !== MAIN ? shortPath(file) : undefined
}

function problemOf({ text, location, pluginName, notes }: esbuild.Message, folder: string): Problem {
  const isImport = pluginName !== '' || /^(Could not resolve|No matching export|No loader)/.test(text)
  // A file of ours is known to the student by the name that they imported it by.
  const message = text
    .replace(new RegExp(`"(${STAND_IN}|${IN_MEMORY}):`, 'g'), '"')
    .replace(
      /"[^"]*\/dist\/(?:\w+\/)?(?:(\w+)\/)?index\.js"/,
      (_, part?: string) => `"teachpack${part === undefined ? '' : `/${part}`}"`,
    )
  const first = /has already been declared/.test(text) ? notes[0]?.location : undefined
  const guess = notes.map((note) => /^Did you mean to import (".*") instead/.exec(note.text)?.[1]).find(Boolean)
  return {
    kind: isImport ? 'import' : 'syntax',
    message: guess === undefined ? message : `${message}. Did you mean ${guess}?`,
    place: location ? placeOf(location, folder) : undefined,
    ...(first && { also: { message: 'The first is here:', place: placeOf(first, folder) } }),
  }
}

/** esbuild counts a column in bytes. */
function placeOf({ file, line, column, lineText }: esbuild.Location, folder: string): Place {
  return {
    file: file === MAIN ? MAIN : (inMemory(file) ?? shortPath(resolve(folder, file))),
    line,
    column: Buffer.from(lineText).toString('utf8', 0, column).length + 1,
    code: lineText,
  }
}
