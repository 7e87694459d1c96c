// The type declarations that the editor's TypeScript needs. No path in them says where this package is installed.
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'
import { dependencyFolder, PACKAGE_ROOT, resolveHere } from '../../compile/node/installation.js'
import { filesTypeScriptReads } from '../../compile/node/type-check.js'
import { studentCompilerOptions } from '../../compile/node/tsconfig.js'
import type { Declarations } from '../../editor/settings.js'

const read = (file: string): string => readFileSync(file, 'utf8')

/** The language's own come with the TypeScript that runs in the page. */
function languageDeclarations(
  names: readonly string[],
  texts = new Map<string, string>(),
): ReadonlyMap<string, string> {
  const folder = dirname(createRequire(resolveHere('@typescript/typescript6')).resolve('@typescript/old'))
  for (const file of names.map((name) => `lib.${name}.d.ts`)) {
    if (texts.has(`/${file}`)) continue
    const text = read(join(folder, file))
    // A program in the editor has no page, so nobody reads what the DOM's comments say.
    texts.set(`/${file}`, file.startsWith('lib.dom') ? text.replace(/\/\*\*[^]*?\*\/\s*/g, '') : text)
    languageDeclarations(
      [...text.matchAll(/<reference lib="(.*?)"/g)].map(([, name = '']) => name),
      texts,
    )
  }
  return texts
}

/** As if every package, and ours too, were directly in /node_modules. */
function pathInPage(file: string): string {
  const inOurs = relative(PACKAGE_ROOT, file).replaceAll(sep, '/')
  return `/node_modules/${/.*node_modules\/(.*)/.exec(inOurs)?.[1] ?? (inOurs.startsWith('..') ? inOurs.replace(/^(\.\.\/)+/, '') : `teachpack/${inOurs}`)}`
}

function manifestOf(file: string): string {
  const manifest = join(dirname(file), 'package.json')
  return existsSync(manifest) && /^\/node_modules\/(@[^/]+\/)?[^/]+\/package\.json$/.test(pathInPage(manifest))
    ? manifest
    : manifestOf(dirname(file))
}

export async function gatherDeclarations(): Promise<Declarations> {
  const options = studentCompilerOptions() as { lib: string[]; paths: Record<string, string[]> }
  const { 'teachpack/node': _node, 'teachpack/browser': _browser, ...paths } = options.paths
  const roots = [
    ...Object.entries(paths).flatMap(([name, [file = '']]) => (name.endsWith('*') ? [] : [file])),
    join(dependencyFolder('io-ts'), 'lib/PathReporter.d.ts'),
  ]
  const files = (await filesTypeScriptReads(roots)).filter((file) => !/[/\\]lib\.[\w.]+\.d\.ts$/.test(file))
  const texts = [...new Set([...files, ...files.map(manifestOf)])].map(
    (file) => [pathInPage(file), read(file)] as const,
  )
  return {
    options: {
      ...options,
      paths: Object.fromEntries(Object.entries(paths).map(([name, own]) => [name, own.map(pathInPage)])),
    },
    texts: Object.fromEntries([...languageDeclarations(options.lib), ...texts]),
  }
}
