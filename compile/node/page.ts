// Bundles what runs in a browser: a game's page, and our own pages' scripts.
import { createHash } from 'node:crypto'
import { dirname, resolve } from 'node:path'
import { build, type BuildOptions, type BuildResult, context, type Plugin } from 'esbuild'
import { STAND_IN } from './libraries.js'
import type { LoadedGame } from '../../classroom/games/loaded-game.js'
import { inPackage, PACKAGE_ROOT } from './installation.js'
import { bundlingError, noDefaultExport, ProblemError, shortPath } from '../problem.js'
import { SourceMap } from '../source-map.js'
import { FOR_BROWSER } from './browser-build.js'
import { type Asset, asset } from '../../classroom/site/http.js'

export interface Bundle {
  readonly script: Asset
  readonly style: Asset
  /** Changes whenever the script or the style does. */
  readonly version: string
  readonly map: SourceMap
  /** The files that went in. */
  readonly inputs: readonly string[]
}

const forBrowser = (folder: string) =>
  ({
    ...FOR_BROWSER,
    absWorkingDir: folder,
    outfile: resolve(folder, 'page.js'),
    sourcemap: 'external',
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
    inputs: Object.keys(metafile.inputs).flatMap((input) =>
      input.startsWith(`${STAND_IN}:`) ? [] : [resolve(folder, input)],
    ),
  }
}

const ownPages = new Map<string, Promise<Bundle>>()

const OWN_PAGES: Readonly<Record<string, string>> = {
  join: 'site/join/page',
  console: 'console/page',
  projector: 'console/projector',
  live: 'dev/live/page',
}

/** The script and style of one of our own pages, from the main.ts in its folder. It is bundled once. */
export function bundleOwnPage(name: string): Promise<Bundle> {
  const entry = inPackage('dist/classroom', OWN_PAGES[name] ?? '', 'main.js')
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

/** A copy of teachpack that a page loads apart from the game. `plugin` leads imports there, and `entry` starts the page. */
export interface PageRuntime {
  readonly entry: string
  readonly plugin: Plugin
}

/** With no `runtime`, the page is one small script that holds just the parts of teachpack that it uses. */
export async function pageBundler(entry: string, runtime?: PageRuntime): Promise<PageBundler> {
  const folder = dirname(entry)
  const contents = [
    `import { startGamePage } from ${JSON.stringify(runtime?.entry ?? inPackage('dist/classroom/site/game/page/main.js'))}`,
    `import program from ${JSON.stringify(entry)}`,
    `startGamePage(program, JSON.parse(document.getElementById('settings').textContent))`,
  ].join('\n')
  // Names are kept, because a fault calls a function what the student called it.
  const bundler = await context({
    ...forBrowser(folder),
    stdin: { contents, resolveDir: folder },
    plugins: [...(runtime === undefined ? [] : [runtime.plugin]), ...FOR_BROWSER.plugins],
    minify: runtime === undefined,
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
