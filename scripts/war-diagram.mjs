// Draws docs/diagrams/war.svg from a simulated game of War. Build first.
// With --print it writes the picture to standard output instead, which is how a test sees that the file is fresh.
import { mkdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { sequenceDiagram, simulate } from 'teachpack/testing'
import { loadModule, loadWorld } from '../dist/compile/node/load.js'

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))
const { warUniverse } = await loadModule(inProject('games/war/universe.ts'))
const world = await loadWorld(inProject('games/war/world.ts'))

const press = (name, at) => ({ at, world: name, key: ' ' })
const script = [{ at: 1, world: 'Bob', join: true }, press('Ada', 3), press('Bob', 5), press('Bob', 8), press('Ada', 8)]
const run = simulate(warUniverse(['3C', '7D', 'QH', 'AS']), { Ada: world, Bob: world }, { seed: 3, script })
if (!run.over) throw new Error('The game in the diagram should be played to its end.')
const svg = sequenceDiagram(run.trace, { format: 'svg' })

if (process.argv.includes('--print')) process.stdout.write(svg)
else {
  mkdirSync(inProject('docs/diagrams'), { recursive: true })
  writeFileSync(inProject('docs/diagrams/war.svg'), svg)
}
