// What a new project in the editor can begin as.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inPackage } from '../../compile/node/installation.js'
import type { Starter } from '../../editor/settings.js'

const textsIn = (folder: string): Starter['texts'] =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]))

export const readStarters = (): readonly Starter[] => [
  {
    id: 'world',
    title: 'Falling stars',
    about: 'A world for one player.',
    texts: textsIn(inPackage('classroom/cli/starter')),
  },
]
