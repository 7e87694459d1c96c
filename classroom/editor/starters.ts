// What a new project in the editor can begin as.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inPackage } from '../../compile/node/installation.js'
import type { Starter } from '../../editor/settings.js'

const STARTERS = [
  { id: 'world', title: 'Falling stars', about: 'A world for one player.' },
  { id: 'small-for-two', title: 'Tug of war', about: 'The least that a game for two needs. Make it your own.' },
  { id: 'game-for-two', title: 'Four in a row', about: 'A game for two, with a universe and a bot.' },
]

const textsIn = (folder: string): Starter['texts'] =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))

export const readStarters = (): readonly Starter[] =>
  STARTERS.map((starter) => ({ ...starter, texts: textsIn(inPackage(`classroom/starters/${starter.id}`)) }))
