import type { Command } from 'commander'
import { DEFAULT_GUARD_SECONDS } from '../../../core/program/guard.js'
import { portNumber, positiveNumber, wholeNumber } from '../flags.js'
import { racketPortOption } from '../racket-flag.js'
import type { RunFlags } from '../run-game.js'

export function addRunCommand(program: Command): void {
  program
    .command('run')
    .description('run a game as you write it: it reloads on save, and shows mistakes at their line')
    .argument('[game]', 'a folder, a file, a prototype or a bundled game', '.')
    .option('--worlds <n>', 'show this many players side by side', wholeNumber(1, 16), 1)
    .option('--register <address>', "join someone else's universe; racket://host:port is one of Racket's")
    .option(
      '--name <name>',
      "the name to join under (default: the world's name clause, or with --register your user name)",
    )
    .option('--port <port>', 'the port for the page (default: the first free one from 4300)', portNumber)
    .addOption(racketPortOption())
    .option('--lan', 'let other machines connect')
    .option('--grace <seconds>', 'how long a world may be away before it has left', positiveNumber)
    .option('--max-step <seconds>', 'how long one handler may run', positiveNumber, DEFAULT_GUARD_SECONDS)
    .option('--data <folder>', 'keep journals there, for teachpack replay')
    .action(async (game: string, flags: RunFlags) => {
      const { runGame } = await import('../run-game.js')
      await runGame(game, flags)
    })
}
