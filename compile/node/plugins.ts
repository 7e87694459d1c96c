// The esbuild plugins that say where each import leads, and what is found there.
import { readFile } from 'node:fs/promises'
import { extname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Loader, OnResolveResult, Plugin } from 'esbuild'
import * as E from 'fp-ts/lib/Either.js'
import { isStudentFile } from '../../core/program/place.js'
import { listed, messageOf } from '../../core/text/show.js'
import { resolveImport, type Scope, type SourceFile, THEIRS } from '../imports.js'
import { addGuards } from './add-guards.js'
import { ENTRY_POINTS, inPackage, PACKAGE_ROOT, resolveHere } from './installation.js'
import { libraryFile, NODE_ONLY, OURS, suppliedFile } from './libraries.js'

// esbuild knows what is not on the disk by a namespace, as in 'library:teachpack/image' and 'memory:rules.ts'.
export const STAND_IN = 'library'
export const IN_MEMORY = 'memory'

const refuse = (text: string): OnResolveResult => ({ errors: [{ text }] })

function entryPoint(path: string, found: (file: string) => OnResolveResult): OnResolveResult {
  if (ENTRY_POINTS.includes(path)) return found(resolveHere(path))
  return refuse(`There is no "${path}": there are ${listed(ENTRY_POINTS, 'and')}.`)
}

const IDLE_VITEST = inPackage('dist/compile/idle-vitest.js')

/** The libraries stay outside, so the student's program shares them with the command line. */
export const librariesOutside: Plugin = {
  name: 'libraries outside',
  setup(build) {
    const outside = (file: string): OnResolveResult => ({ path: pathToFileURL(file).href, external: true })
    build.onResolve({ filter: OURS }, ({ path }) => entryPoint(path, outside))
    build.onResolve({ filter: /^vitest$/ }, () => outside(IDLE_VITEST))
    build.onResolve({ filter: THEIRS }, ({ path }) => {
      const file = libraryFile(path, 'lib')
      return file === undefined ? undefined : outside(file)
    })
  },
}

/** The libraries go in, from the builds whose unused parts can be left out. */
export const librariesInside: Plugin = {
  name: 'libraries inside',
  setup(build) {
    build.onResolve({ filter: /^vitest$/ }, () => ({ path: IDLE_VITEST }))
    build.onResolve({ filter: OURS }, ({ path }) =>
      NODE_ONLY.includes(path)
        ? refuse(`${path} cannot be used in a page.`)
        : entryPoint(path, (file) => ({ path: file })),
    )
    build.onResolve({ filter: THEIRS }, ({ path }) => {
      const file = libraryFile(path, 'es6')
      return file === undefined ? undefined : { path: file, sideEffects: false }
    })
  },
}

/** Libraries that a page loads apart from the program: the address of each, and the names that it exports. */
export type ServedModules = ReadonlyMap<string, { readonly address: string; readonly names: readonly string[] }>

/** Each stands in as a list of its names, so that a misspelt one is still an error. */
export const librariesServed = (modules: ServedModules): Plugin => ({
  name: 'libraries served',
  setup(build) {
    build.onResolve({ filter: /^/, namespace: STAND_IN }, ({ path }) => ({ path, external: true }))
    build.onResolve({ filter: /^teachpack/ }, ({ path }) =>
      modules.has(path) ? { path, namespace: STAND_IN } : undefined,
    )
    build.onLoad({ filter: /^/, namespace: STAND_IN }, ({ path }) => {
      const module = modules.get(path)
      return module && { contents: `export { ${module.names.join(', ')} } from '${module.address}'` }
    })
  },
})

/** Each library stands in as nothing but its names. What comes of that cannot run, but a wrong name has its line. */
export const librariesAsNames: Plugin = {
  name: 'libraries as names',
  setup(build) {
    build.onResolve({ filter: /^/ }, ({ path, kind }) =>
      kind === 'entry-point' || suppliedFile(path) === undefined ? undefined : { path, namespace: STAND_IN },
    )
    build.onLoad({ filter: /^/, namespace: STAND_IN }, async ({ path }) => {
      const names = Object.keys((await import(pathToFileURL(suppliedFile(path) ?? '').href)) as object)
      return { contents: `const any = 0; export { ${names.map((name) => `any as ${JSON.stringify(name)}`).join()} }` }
    })
  },
}

/** No import is followed. */
export const entryOnly: Plugin = {
  name: 'entry only',
  setup(build) {
    build.onResolve({ filter: /^/ }, ({ kind }) => (kind === 'entry-point' ? undefined : { external: true }))
  },
}

/** A file's text with its guards, and with the source map that esbuild is to follow back to `source`. */
async function withGuards(text: string, source: string): Promise<string | undefined> {
  const guarded = await addGuards(text, source)
  return guarded && `${guarded.code}\n//# sourceMappingURL=${guarded.map.toUrl()}`
}

/** The student's own files on the disk get guards. */
export const guards: Plugin = {
  name: 'guards',
  setup(build) {
    build.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: 'file' }, async ({ path }) => {
      if (!isStudentFile(path)) return undefined
      const contents = await withGuards(await readFile(path, 'utf8'), pathToFileURL(path).href)
      return contents === undefined ? undefined : { contents, loader: 'default' }
    })
  },
}

const LOADERS: Readonly<Record<string, Loader>> = { '.js': 'js', '.mjs': 'js', '.json': 'json', '.css': 'empty' }

/** Imports lead to what is in `scope`, and never to the disk. Its libraries stay outside. */
export const onlyFrom = (scope: Scope, isGuarded: boolean): Plugin => ({
  name: 'only from',
  setup(build) {
    build.onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
      const imported = resolveImport(scope, path, kind === 'entry-point' ? undefined : importer)
      if (E.isLeft(imported)) return refuse(imported.left)
      if ('library' in imported.right) return { path: imported.right.library, external: true }
      return { path: imported.right.file.path, namespace: IN_MEMORY, pluginData: imported.right.file }
    })
    build.onLoad({ filter: /^/, namespace: IN_MEMORY }, async ({ path, pluginData }) => {
      try {
        const text = (pluginData as SourceFile).text()
        const guarded = isGuarded ? await withGuards(text, `${IN_MEMORY}:${path}`) : undefined
        return { contents: guarded ?? text, loader: LOADERS[extname(path).toLowerCase()] ?? 'ts' }
      } catch (error) {
        return { errors: [{ text: messageOf(error) }] }
      }
    })
  },
})

/** tsc copies no style sheets to dist/, so each is taken from beside the source of the file that imports it. */
export const ownStyles: Plugin = {
  name: 'own styles',
  setup(build) {
    const dist = inPackage('dist')
    build.onResolve({ filter: /^\..*\.css$/ }, ({ path, resolveDir }) =>
      resolveDir.startsWith(dist) ? { path: resolve(PACKAGE_ROOT + resolveDir.slice(dist.length), path) } : undefined,
    )
  },
}
