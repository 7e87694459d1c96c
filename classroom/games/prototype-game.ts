// Makes a game that can be served from a prototype: the tabletop's universe, told about these parts and scripts.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isPlainObject } from '../../core/protocol/message.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed, printable, show } from '../../core/text/show.js'
import type { AnyUniverse } from '../../universe/program.js'
import { loadModule } from '../../compile/node/load.js'
import type { LoadedGame } from './loaded-game.js'
import { inPackage } from '../../compile/node/installation.js'
import { type Checked, readPrototype } from '../prototype/read.js'
import { hostSecret, makeCipher } from '../prototype/cipher.js'

/** What games/tabletop/universe.ts exports. Games ship as source, so it is loaded like any student's file. */
type Tabletop = {
  tabletopUniverse(rules: object): AnyUniverse
  rehearse(rules: object): string | undefined
}

const UNIVERSE_FILE = inPackage('games', 'tabletop', 'universe.ts')

export async function hostPrototype(name: string, path: string): Promise<LoadedGame> {
  const checked = await readPrototype(path)
  // The example's notes are nothing that its host can act on.
  if (!checked.file.startsWith(inPackage('games', 'tabletop')))
    for (const note of checked.notes) console.error(`Note: ${note}`)
  const folder = dirname(checked.file)
  const cover = join(folder, 'cover.png')
  const info = {
    name,
    title: checked.prototype.name,
    about: checked.prototype.description,
    cover: existsSync(cover) ? cover : undefined,
    hasUniverse: true,
    hasBot: false,
    pageEntry: inPackage('games', 'tabletop', 'page.ts'),
    universeFile: UNIVERSE_FILE,
    // Only the pictures that the prototype names: its lists of cards and its scripts stay here.
    pictures: { named: checked.pictures },
  }
  return { info, universe: await universeFor(checked) }
}

/** The universe of a prototype. If it has scripts, a table is first set up with them, to see that it can be. */
export async function universeFor({ prototype, scripts: file }: Checked): Promise<AnyUniverse> {
  const tabletop = (await loadModule(UNIVERSE_FILE)) as Tabletop
  const rules = { prototype, cipher: makeCipher(hostSecret), ...(file !== undefined && (await loadScripts(file))) }
  const problem = file === undefined ? undefined : tabletop.rehearse(rules)
  if (problem !== undefined) throw new PlainError(printable(`${file} cannot set up a table. ${problem}`))
  return tabletop.tabletopUniverse(rules)
}

const GROUPS = ['before', 'after', 'actions']

async function loadScripts(file: string): Promise<{ readonly scripts: unknown; readonly setUp: unknown }> {
  const { scripts = {}, setUp } = await loadModule(file)
  const wrong = (expected: string, given: unknown): PlainError =>
    new PlainError(`${printable(file)} should export ${expected}, but it is ${show(given)}.`)
  if (typeof setUp !== 'function') throw wrong('setUp, a function that adds its actions and listeners', setUp)
  if (!isPlainObject(scripts) || Object.keys(scripts).some((group) => !GROUPS.includes(group)))
    throw wrong(`scripts, an object with any of ${listed(GROUPS, 'and')}`, scripts)
  return { scripts, setUp }
}
