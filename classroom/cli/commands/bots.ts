import type { Command } from 'commander'
import type { BotFlags } from '../bots.js'
import { positiveNumber, wholeNumber } from '../flags.js'

export function addBotsCommand(program: Command): void {
  program
    .command('bots')
    .description('play a game with worlds that have no screen')
    .argument('<game>', 'a folder with a bot.ts, a file, or a bundled game')
    .option('--register <address>', "the universe to join (default: the bot's register clause)")
    .option('--count <n>', 'how many bots', wholeNumber(1, 10_000), 1)
    .option('--speed <n>', 'run their clocks this many times faster', positiveNumber, 1)
    .option('--room <name>', 'the room to join, by name or code')
    .option('--name <name>', 'what they are called (default: Bot)')
    .option('--password <password>', 'the class password')
    .action(async (game: string, flags: BotFlags) => {
      const { runBots } = await import('../bots.js')
      process.exitCode = (await runBots(game, flags)) ? 0 : 1
    })
}
