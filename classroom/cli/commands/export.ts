import type { Command } from 'commander'
import { LEAST, MOST } from '../../../editor/export/contents.js'
import type { ExportFlags } from '../export/export.js'
import { wholeNumber } from '../flags.js'

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('make one HTML file of a game, which plays with no server')
    .argument('<game>', 'a folder, a file or a bundled game')
    .option('--out <file>', "the file to write (default: the game's name, with .html)")
    .option(
      '--players <n>',
      'how many play side by side (default: 1 with bots, and 2 without)',
      wholeNumber(LEAST.players, MOST.players),
    )
    .option(
      '--bots <n>',
      'how many bots join them (default: 1 for a lone player, if there is a bot.ts)',
      wholeNumber(LEAST.bots, MOST.bots),
    )
    .action(async (game: string, flags: ExportFlags) => {
      const { exportGame } = await import('../export/export.js')
      await exportGame(game, flags)
    })
}
