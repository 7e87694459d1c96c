// The way in for every command: a student's files and a target give a program, or a list of problems.
import { dirname, resolve } from 'node:path'
import type { Plugin } from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import pLimit from 'p-limit'
import { messageOf } from '../../core/text/show.js'
import { explain, missingExport, type Reader } from '../explain.js'
import type { Files } from '../imports.js'
import { MOST_PROBLEMS, noDefaultExport, type Problem } from '../problem.js'
import type { Compiled } from '../program.js'
import { decodersFetched } from './decoder-plugin.js'
import { buildProgram, MAIN, type Options, stopCompiler } from './esbuild.js'
import { PACKAGE_ROOT } from './installation.js'
import { SANDBOX_LIBRARIES } from './libraries.js'
import { libraryNames } from './library-names.js'
import { shortPath } from './places.js'
import * as plugins from './plugins.js'
import { readSource } from './sources.js'
import { unlessTooHard } from './time-limit.js'

/** Where a program is to run. */
export type Target =
  /** In this process, as a universe, a bot and whatever is explored do. */
  | { readonly kind: 'process' }
  | PageTarget
  /** In the grader's sandbox. It sees only `files`, never the disk. An exercise's checks get no guards. */
  | { readonly kind: 'sandbox'; readonly files: Files; readonly isChecks?: boolean }
  /** Nowhere. Of a name that a library lacks, Node says only the name and vitest says nothing: this finds its line. */
  | { readonly kind: 'check' }

interface PageTarget {
  readonly kind: 'page'
  /** The code that starts the page. It imports the entry's default export. */
  readonly main: string
  /** A copy of teachpack that the page loads apart. With none, the program holds just the parts that it uses, and no guards. */
  readonly served?: plugins.ServedModules
  /** The universe's file, which no page may import. */
  readonly universeFile?: string
}

/** Compiles the file `entry`, with whatever it imports. */
export async function compile(entry: string, target: Target): Promise<Compiled> {
  const compiled = await compileFor(entry, target)
  if (E.isRight(compiled)) return compiled
  const problems = compiled.left
  const libraries = problems.some(missingExport) ? await libraryNames() : new Map()
  const explained = unlessTooHard(() => explain(problems, libraries, readerFor(entry, target)))
  return E.left(explained ?? problems.slice(0, MOST_PROBLEMS))
}

/** A problem's place is named from here, but a file that it was to import from is named from the entry's folder. */
function readerFor(entry: string, target: Target): Reader {
  if (target.kind !== 'sandbox') return (file) => readSource(resolve(file)) ?? readSource(resolve(dirname(entry), file))
  return (file) =>
    E.getOrElseW(() => undefined)(E.tryCatch(() => ({ file, text: target.files(file)?.text() ?? '' }), messageOf))
}

function compileFor(entry: string, target: Target): Promise<Compiled> {
  switch (target.kind) {
    case 'process':
      return preferGuarded((isGuarded) => forProcess(entry, isGuarded))
    case 'page':
      if (target.served === undefined) return forPage(entry, target, false)
      return preferGuarded((isGuarded) => forPage(entry, target, isGuarded))
    case 'sandbox':
      return aloneInEsbuild(() => inTime(forSandbox(entry, target.files, !target.isChecks)))
    case 'check':
      return buildProgram(dirname(entry), {
        entryPoints: [entry],
        plugins: [plugins.librariesAsNames, plugins.entryOnly],
      })
  }
}

/** esbuild would quote a line with its guards in it, so the problems of a build that fails come from one with none. */
async function preferGuarded(build: (isGuarded: boolean) => Promise<Compiled>): Promise<Compiled> {
  const guarded = await build(true)
  return E.isRight(guarded) ? guarded : build(false)
}

function forProcess(entry: string, isGuarded: boolean): Promise<Compiled> {
  // A package of the student's own may be CommonJS, and call require.
  const js = `import { createRequire as __requireFrom } from 'node:module'; const require = __requireFrom(${JSON.stringify(entry)});`
  return buildProgram(dirname(entry), {
    entryPoints: [entry],
    platform: 'node',
    target: 'node20',
    banner: { js },
    loader: { '.css': 'empty' },
    plugins: [plugins.librariesOutside, ...(isGuarded ? [plugins.guards] : [])],
  })
}

export const FOR_BROWSER = {
  platform: 'browser',
  target: 'es2022',
  charset: 'utf8',
  plugins: [plugins.librariesInside, plugins.ownStyles, decodersFetched],
} satisfies Options

async function forPage(
  entry: string,
  { main, served, universeFile }: PageTarget,
  isGuarded: boolean,
): Promise<Compiled> {
  const compiled = await buildProgram(dirname(entry), {
    ...FOR_BROWSER,
    stdin: { contents: main, resolveDir: dirname(entry) },
    plugins: [
      ...(served === undefined ? [] : [plugins.librariesServed(served)]),
      ...FOR_BROWSER.plugins,
      ...(isGuarded ? [plugins.guards] : []),
    ],
    minify: served === undefined,
    // A fault calls a function what the student called it.
    keepNames: true,
  })
  const source = readSource(entry)
  // A file that has no exports at all passes for CommonJS, whose default export is {}.
  const hasNoDefault = E.isLeft(compiled) ? compiled.left.some(lacksDefault) : source?.text.includes('export') === false
  if (hasNoDefault) return E.left([noDefaultExport(shortPath(entry), source)])
  if (E.isLeft(compiled)) return compiled
  if (universeFile === undefined || !compiled.right.inputs.includes(universeFile)) return compiled
  const message = `${shortPath(entry)} imports ${shortPath(universeFile)}, whose source must not reach a browser. Move what both need to a third file.`
  return E.left([{ kind: 'import', message }])
}

const lacksDefault = ({ message, place }: Problem): boolean =>
  place?.file === MAIN && /^No matching export .* "default"/.test(message)

// A short file can be made to compile for ever. Then esbuild has to be stopped, and nobody else's work may be in it.
const aloneInEsbuild = pLimit(1)
const MOST_SECONDS = 15
const MOST_BYTES = 4_000_000

const tooMuch = (message: string): Compiled => E.left([{ kind: 'limit', message }])

async function forSandbox(entry: string, files: Files, wantsGuards: boolean): Promise<Compiled> {
  const own = (isGuarded: boolean): Plugin =>
    plugins.onlyFrom({ home: 'lesson', files, libraries: SANDBOX_LIBRARIES }, isGuarded)
  const buildWith = (...all: Plugin[]): Promise<Compiled> =>
    buildProgram(PACKAGE_ROOT, { entryPoints: [entry], target: 'node20', plugins: all })
  const compiled = await preferGuarded((isGuarded) => buildWith(own(isGuarded && wantsGuards)))
  if (E.isLeft(compiled)) return compiled
  const { code, map } = compiled.right
  if ([code, map.json].some((text) => Buffer.byteLength(text) > MOST_BYTES))
    return tooMuch(`It compiles to more than ${MOST_BYTES / 1e6} MB.`)
  const checked = await buildWith(plugins.librariesAsNames, own(false))
  return E.isLeft(checked) ? checked : compiled
}

/** Gives up on a build that takes too long, or that esbuild dies of. */
function inTime(compiling: Promise<Compiled>): Promise<Compiled> {
  return new Promise((resolve) => {
    const giveUp = (message: string): void => {
      void stopCompiler()
      resolve(tooMuch(message))
    }
    const timer = setTimeout(giveUp, MOST_SECONDS * 1000, `It could not be compiled in ${MOST_SECONDS} seconds.`)
    compiling.then(resolve, (failure: unknown) => giveUp(messageOf(failure))).finally(() => clearTimeout(timer))
  })
}
