// Bundles what runs in a browser: a game's page, and our own pages' scripts.
import { createHash } from 'node:crypto'
import { dirname, resolve } from 'node:path'
import { build, type BuildOptions, type BuildResult, context, type Plugin } from 'esbuild'
import { librariesForBrowser } from '../libraries.js'
import type { LoadedGame } from '../loaded-game.js'
import { inPackage, PACKAGE_ROOT } from '../package.js'
import { bundlingError, noDefaultExport, ProblemError, shortPath } from '../problem.js'
import { SourceMap } from '../source-map.js'
import { type Asset, asset } from './http.js'

export interface Bundle {
  readonly script: Asset
  readonly style: Asset
  /** Changes whenever the script or the style does. */
  readonly version: string
  readonly map: SourceMap
  /** The files that went in. */
  readonly inputs: readonly string[]
}

/** tsc copies no style sheets to dist/, so each is taken from beside the source of the file that imports it. */
const ownStyles: Plugin = {
  name: 'styles',
  setup(build) {
    const dist = inPackage('dist')
    build.onResolve({ filter: /^\..*\.css$/ }, ({ path, resolveDir }) =>
      resolveDir.startsWith(dist) ? { path: resolve(PACKAGE_ROOT + resolveDir.slice(dist.length), path) } : undefined,
    )
  },
}

const forBrowser = (folder: string) =>
  ({
    absWorkingDir: folder,
    outfile: resolve(folder, 'page.js'),
    bundle: true,
    write: false,
    metafile: true,
    platform: 'browser',
    format: 'esm',
    target: 'es2022',
    charset: 'utf8',
    sourcemap: 'external',
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [librariesForBrowser, ownStyles],
  }) satisfies BuildOptions

function bundleOf({ outputFiles, metafile }: BuildResult<ReturnType<typeof forBrowser>>, folder: string): Bundle {
  const [script = '', style = '', map = ''] = ['.js', '.css', '.js.map'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  )
  return {
    script: asset(script, 'text/javascript'),
    style: asset(style, 'text/css'),
    version: createHash('sha256').update(script).update(style).digest('hex').slice(0, 16),
    map: new SourceMap(script, map, folder),
    inputs: Object.keys(metafile.inputs).map((input) => resolve(folder, input)),
  }
}

const ownPages = new Map<string, Promise<Bundle>>()

/** The script and style of one of our own pages, from classroom/pages/<name>/main.ts. It is bundled once. */
export function bundleOwnPage(name: string): Promise<Bundle> {
  const entry = inPackage('dist/classroom/pages', name, 'main.js')
  const bundled =
    ownPages.get(name) ??
    build({ ...forBrowser(PACKAGE_ROOT), entryPoints: [entry], minify: true }).then((result) =>
      bundleOf(result, PACKAGE_ROOT),
    )
  ownPages.set(name, bundled)
  return bundled
}

/** Bundles one game's page, again and again if need be. Only what has changed is read again. */
export interface PageBundler {
  readonly entry: string
  bundle(universeFile: LoadedGame['universeFile']): Promise<Bundle>
  dispose(): Promise<void>
}

export async function pageBundler(entry: string, mode: 'serve' | 'run'): Promise<PageBundler> {
  const folder = dirname(entry)
  const ours = (path: string): string => JSON.stringify(inPackage('dist/classroom/pages', path))
  const contents = [
    `import { startGamePage } from ${ours('game/main.js')}`,
    mode === 'run' ? `import { attachPanel } from ${ours('panel/main.js')}` : 'const attachPanel = undefined',
    `import program from ${JSON.stringify(entry)}`,
    `startGamePage(program, JSON.parse(document.getElementById('settings').textContent), attachPanel)`,
  ].join('\n')
  // Names are kept, because a fault calls a function what the student called it.
  const bundler = await context({
    ...forBrowser(folder),
    stdin: { contents, resolveDir: folder },
    minify: mode === 'serve',
    keepNames: true,
  })

  return {
    entry,
    async bundle(universeFile) {
      const result = await bundler.rebuild().catch((failure: unknown) => {
        const lacksDefault = /^<stdin>.*No matching export .* "default"/m.test(String(failure))
        return Promise.reject(lacksDefault ? noDefaultExport(entry) : bundlingError(failure, folder))
      })
      const bundle = bundleOf(result, folder)
      if (universeFile !== undefined && bundle.inputs.includes(universeFile)) {
        const message = `${shortPath(entry)} imports ${shortPath(universeFile)}, whose source must not reach a browser. Move what both need to a third file.`
        throw new ProblemError([{ title: 'Import error', message }])
      }
      return bundle
    },
    dispose: () => bundler.dispose(),
  }
}
