import { cpSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Command } from 'commander'
import { PlainError } from '../../../core/text/plain-error.js'
import { printable } from '../../../core/text/show.js'
import { inPackage } from '../../../compile/node/installation.js'
import { editorTsconfig } from '../../../compile/node/tsconfig.js'

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('make a folder with a small game and its tests')
    .argument('<folder>', 'where to put it')
    .option('--for-two', 'a game for two players, with a universe and a bot')
    .action(makeStarter)
}

function makeStarter(folder: string, { forTwo }: { readonly forTwo?: boolean }): void {
  const starter = inPackage(`classroom/starters/${forTwo ? 'game-for-two' : 'world'}`)
  const shown = printable(folder)
  if (existsSync(folder) && !statSync(folder).isDirectory()) throw new PlainError(`${shown} is a file, not a folder.`)
  const taken = [...readdirSync(starter), 'tsconfig.json'].find((name) => existsSync(join(folder, name)))
  if (taken !== undefined) throw new PlainError(`${shown} already has a ${taken}, so nothing was written.`)

  mkdirSync(folder, { recursive: true })
  cpSync(starter, folder, { recursive: true })
  writeFileSync(join(folder, 'tsconfig.json'), editorTsconfig())
  const argument = /^[\p{L}\d./\\:_-]+$/u.test(shown) ? shown : `"${shown}"`
  console.log(
    `Made ${shown}. Open world.ts in your editor, then:\n\n  teachpack run ${argument}\n  teachpack test ${argument}\n`,
  )
}
