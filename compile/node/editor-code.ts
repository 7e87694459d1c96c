// Compiles the editor's page and its workers, and the script of an exported file.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import type { Plugin } from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import { ProblemError } from '../problem.js'
import { FOR_BROWSER } from './compile.js'
import { build, type Options } from './esbuild.js'
import { dependencyFolder, inPackage, PACKAGE_ROOT } from './installation.js'
import { suppliedFile } from './libraries.js'
import { libraryNames } from './library-names.js'

/** The text of each file that was made, by its name. */
async function filesFrom(options: Options): Promise<ReadonlyMap<string, string>> {
  const built = await build(PACKAGE_ROOT, { ...FOR_BROWSER, outdir: 'editor', minify: true, ...options })
  if (E.isLeft(built)) throw new ProblemError(built.left)
  return built.right.files
}

const PAGE = inPackage('dist/editor/page/main.js')

/**
 * Keeps the first download small. esbuild cuts the page into a script for each set of parts that share some code, and
 * many small scripts compress badly: so each part is made to import all of the page. And a library that the page and a
 * part share would come whole with the page: so the part that completes names gets a copy of its own.
 */
const smallFirstDownload: Plugin = {
  name: 'small first download',
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { path: join(resolveDir, path), namespace: 'part' } : undefined,
    )
    build.onLoad({ filter: /^/, namespace: 'part' }, ({ path }) => ({
      contents: `import ${JSON.stringify(PAGE)}\nexport * from ${JSON.stringify(path)}`,
      resolveDir: PACKAGE_ROOT,
    }))
    build.onResolve({ filter: /^@codemirror\/autocomplete$/ }, async ({ path, importer, kind, resolveDir }) =>
      basename(importer) === 'helping.js'
        ? { ...(await build.resolve(path, { kind, resolveDir })), suffix: '?whole' }
        : undefined,
    )
  },
}

/** The page's main.js and main.css, and a script for each part that it imports only when that is needed. */
export const compileEditorPage = (): Promise<ReadonlyMap<string, string>> =>
  filesFrom({ entryPoints: [PAGE], splitting: true, plugins: [smallFirstDownload, ...FOR_BROWSER.plugins] })

/** Each place where Sucrase asks whether it is to read Flow or JSX, or to do what with-sucrase.ts never asks for. */
const NEVER_IN_SUCRASE =
  /(?<=[(!]|&& |\|\| )is(Flow|JSX)Enabled(?=\)| &&| \|\|)|(?<![.\w])transforms\.includes\("(flow|jsx|jest|react-hot-loader)"\)|!options\.disableESTransforms/g

/**
 * A worker has no network, so it has no use for sockets. Nor need Sucrase check the options that we give it, and with
 * their answers written in, the parts that they rule out are left out.
 */
const withoutUnused: Plugin = {
  name: 'without what is unused',
  setup(build) {
    build.onResolve({ filter: /^socket\.io-client$/ }, ({ path }) => ({ path, namespace: 'no sockets' }))
    build.onLoad({ filter: /^/, namespace: 'no sockets' }, () => ({ contents: 'export const io = undefined' }))
    build.onLoad({ filter: /sucrase.dist.esm.Options\.js$/ }, () => ({
      contents: 'export function validateOptions() {}',
    }))
    build.onLoad({ filter: /sucrase.dist.esm.(parser|transformers)/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(NEVER_IN_SUCRASE, 'false'),
    }))
  },
}

function plainFiles(options: Options): Promise<ReadonlyMap<string, string>> {
  return filesFrom({
    format: 'iife',
    banner: { js: "'use strict';" },
    conditions: ['teachpack-worker', 'module'],
    plugins: [withoutUnused, ...FOR_BROWSER.plugins],
    // A fault calls a library's function by its name.
    keepNames: true,
    ...options,
  })
}

const plainScript = async (options: Options): Promise<string> => [...(await plainFiles(options)).values()].join('')

/** One script with all that it needs, for a place with no network. `entry` is from dist/, with no ending. */
export const compileSandboxed = (entry: string): Promise<string> =>
  plainScript({ entryPoints: [inPackage('dist', `${entry}.js`)] })

/** What every exported file has around its game. It has no network either. */
export async function compileExportRuntime(): Promise<Readonly<Record<'script' | 'style' | 'icon', string>>> {
  const files = await plainFiles({ entryPoints: [inPackage('dist/classroom/export/page/main.js')] })
  const icon = readFileSync(inPackage('classroom/site/icon.svg'), 'utf8')
  return { script: files.get('main.js') as string, style: files.get('main.css') as string, icon }
}

/** fp-ts, and the modules of fp-ts and io-ts, such as 'fp-ts/Either'. io-ts itself is in every worker. */
const modules = (): readonly string[] => [
  'fp-ts',
  ...['fp-ts', 'io-ts'].flatMap((library) =>
    readdirSync(join(dependencyFolder(library), 'es6'))
      .filter((file) => /^(?!index)\w+\.js$/.test(file))
      .map((file) => `${library}/${basename(file, '.js')}`),
  ),
]

/** A script that leaves those modules where editor/inside/load.ts looks for them. */
export function compileEditorModules(): Promise<string> {
  const imports = modules().map((name, at) => `import * as m${at} from '${name}'`)
  const fields = modules().map((name, at) => `'${name}': m${at}`)
  const contents = `${imports.join('\n')}\nglobalThis.libraryModules = { ${fields.join()} }`
  return plainScript({ stdin: { contents, resolveDir: PACKAGE_ROOT } })
}

/** The names that each library exports. */
export async function exportedNames(): Promise<Readonly<Record<string, readonly string[]>>> {
  const load = createRequire(import.meta.url)
  const theirs = [...modules(), 'io-ts'].map((name) => [name, Object.keys(load(suppliedFile(name) ?? '') as object)])
  return Object.fromEntries([...(await libraryNames()), ...theirs]) as Record<string, readonly string[]>
}
