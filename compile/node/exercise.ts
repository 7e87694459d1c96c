// Turns some files into one module for the sandbox. It sees only the files that it is given, never the disk.
import { posix } from 'node:path'
import { build, type BuildFailure, type Loader, type Message, type Plugin, stop } from 'esbuild'
import pLimit from 'p-limit'
import { describePlace } from '../../core/program/place.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { ENTRY_POINTS } from './installation.js'
import { libraryFile } from './libraries.js'
import { type File, fileAt, textOf } from '../../classroom/grading/files.js'
import type { Module } from '../../classroom/grading/sandbox/job.js'

export interface Bundled extends Module {
  readonly map: string
}

/** The prefix of each source's name in the map. */
export const LESSON = 'lesson'

const LIBRARIES = [...ENTRY_POINTS.filter((name) => !/\/(node|browser)$/.test(name)), 'io-ts']
const LOADERS: Readonly<Record<string, Loader>> = { '.js': 'js', '.mjs': 'js', '.json': 'json', '.css': 'empty' }

/** Bundles the file at `entry`. A mistake in it is a PlainError that has its line. */
export const bundleFiles = (entry: string, files: readonly File[]): Promise<Bundled> =>
  aloneInEsbuild(() => inTime(bundle(entry, files)))

// A short file can be made to compile for ever. Then esbuild has to be stopped, and nobody else's work may be in it.
const aloneInEsbuild = pLimit(1)
const MOST_SECONDS = 15
const LONGEST_BUNDLE = 4_000_000

function inTime(bundling: Promise<Bundled>): Promise<Bundled> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      void stop()
      reject(new PlainError(`It could not be compiled in ${MOST_SECONDS} seconds.`))
    }
    const timer = setTimeout(giveUp, MOST_SECONDS * 1000)
    bundling.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

async function bundle(entry: string, files: readonly File[]): Promise<Bundled> {
  const libraries = new Set<string>()
  const { outputFiles } = await build({
    entryPoints: [entry],
    outfile: 'module.js',
    bundle: true,
    write: false,
    format: 'esm',
    target: 'node20',
    sourcemap: 'external',
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [onlyFrom(files, libraries)],
  }).catch((failure: Partial<BuildFailure>) => {
    // With no errors to report, it is esbuild that has died. Once stopped, it starts afresh for the next file.
    if (failure.errors === undefined) void stop()
    throw new PlainError(failure.errors?.slice(0, 3).map(describe).join('\n') ?? messageOf(failure))
  })
  if (outputFiles.some(({ contents }) => contents.length > LONGEST_BUNDLE))
    throw new PlainError(`It compiles to more than ${LONGEST_BUNDLE / 1e6} MB.`)
  const [code = '', map = ''] = ['.js', '.map'].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text)
  return { code, map, libraries: [...libraries] }
}

function onlyFrom(files: readonly File[], libraries: Set<string>): Plugin {
  return {
    name: LESSON,
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
        if (kind === 'entry-point' || /^\.\.?(\/|$)/.test(path)) {
          const file = importedFile(posix.join(posix.dirname(importer), path), files)
          if (file !== undefined) return { path: file.path, namespace: LESSON, pluginData: file }
          return { errors: [{ text: `There is no file "${path}" in the lesson's folder.` }] }
        }
        const library = LIBRARIES.includes(path) ? path : fpFile(path)
        if (library !== undefined) libraries.add(library)
        if (library !== undefined) return { path: library, external: true }
        const text = `An exercise cannot import "${path}": only ${LIBRARIES.join(', ')}, fp-ts and its lesson's files.`
        return { errors: [{ text }] }
      })
      build.onLoad({ filter: /^/, namespace: LESSON }, ({ path, pluginData }) => {
        try {
          return { contents: textOf(pluginData as File), loader: LOADERS[posix.extname(path).toLowerCase()] ?? 'ts' }
        } catch (error) {
          return { errors: [{ text: messageOf(error) }] }
        }
      })
    },
  }
}

const fpFile = (path: string): string | undefined =>
  /^(fp|io)-ts(\/lib|\/es6)?(\/\w+(\.js)?)?$/.test(path) ? libraryFile(path, 'lib') : undefined

function importedFile(path: string, files: readonly File[]): File | undefined {
  const spellings = [path, `${path}.ts`, path.replace(/\.js$/, '.ts'), `${path}.js`, posix.join(path, 'index.ts')]
  return spellings.map((spelling) => fileAt(spelling, files)).find(Boolean)
}

function describe({ text, location, pluginName }: Message): string {
  const title = pluginName !== '' || text.startsWith('No matching export') ? 'Import error' : 'Syntax error'
  const opening = `${title}: ${text.replaceAll(`"${LESSON}:`, '"')}`
  if (location === null) return opening
  const { file, line, column, lineText } = location
  return `${opening}\n${describePlace({ file: file.replace(`${LESSON}:`, ''), line, column: column + 1, code: lineText })}`
}
