// Compiles our own code, for the places that cannot load it from dist/ file by file.
import * as E from 'fp-ts/lib/Either.js'
import { ProblemError } from '../problem.js'
import { type Program, programOf } from '../program.js'
import { FOR_BROWSER } from './compile.js'
import { build, buildProgram } from './esbuild.js'
import { PACKAGE_ROOT } from './installation.js'
import { librariesInside } from './plugins.js'

/** The script and style of one of our own pages. */
export const compileOwnPage = async (entry: string): Promise<Program> =>
  programOf(await buildProgram(PACKAGE_ROOT, { ...FOR_BROWSER, entryPoints: [entry], minify: true }))

/** One module for the grader's sandbox. As in a page, the unused parts of fp-ts are left out. */
export async function compileSandboxLibrary(entry: string): Promise<string> {
  const built = await build(PACKAGE_ROOT, {
    entryPoints: [entry],
    outfile: 'library.js',
    platform: 'node',
    minifyWhitespace: true,
    plugins: [librariesInside],
  })
  if (E.isLeft(built)) throw new ProblemError(built.left)
  return built.right.files.get('library.js') ?? ''
}

/** Modules for a page that share what they have in common. */
export interface PageLibrary {
  /** The text of each script and style sheet, by its file's name. */
  readonly files: ReadonlyMap<string, string>
  /** The names that one of those scripts exports. */
  exportsOf(file: string): readonly string[]
}

/** `entries` has the source of each module, by the name that its file is to have, with no ending. */
export async function compilePageLibrary(entries: Readonly<Record<string, string>>): Promise<PageLibrary> {
  const built = await build(PACKAGE_ROOT, {
    ...FOR_BROWSER,
    entryPoints: entries,
    outdir: 'library',
    splitting: true,
    keepNames: true,
  })
  if (E.isLeft(built)) throw new ProblemError(built.left)
  const { files, metafile } = built.right
  return { files, exportsOf: (file) => metafile.outputs[`library/${file}`]?.exports ?? [] }
}
