// The script of a game's page: the student's world, and our page around it.
import { compile } from '../../../compile/node/compile.js'
import { inPackage } from '../../../compile/node/installation.js'
import type { ServedModules } from '../../../compile/node/plugins.js'
import { type Program, programOf } from '../../../compile/program.js'
import { type Asset, asset, versionOf } from '../asset.js'

export interface CompiledPage extends Pick<Program, 'map' | 'inputs'> {
  readonly script: Asset
  readonly style: Asset
  /** Changes whenever the script or the style does. */
  readonly version: string
}

/** Where a page gets teachpack from. `start` is the module that exports `startGamePage`. */
export interface PageRuntime {
  readonly start: string
  readonly served?: ServedModules
}

/** With this, the page is one small script. */
const SELF_CONTAINED: PageRuntime = { start: inPackage('dist/classroom/site/game/page/main.js') }

/** Throws a ProblemError if `entry` does not compile, or if it imports `universeFile`. */
export async function compilePage(
  entry: string,
  universeFile: string | undefined,
  { start, served }: PageRuntime = SELF_CONTAINED,
): Promise<CompiledPage> {
  const main = [
    `import { startGamePage } from ${JSON.stringify(start)}`,
    `import program from ${JSON.stringify(entry)}`,
    `startGamePage(program, JSON.parse(document.getElementById('settings').textContent))`,
  ].join('\n')
  const { code, style, map, inputs } = programOf(await compile(entry, { kind: 'page', main, served, universeFile }))
  return {
    script: asset(code, 'text/javascript'),
    style: asset(style, 'text/css'),
    version: versionOf([code, style]),
    map,
    inputs,
  }
}
