import type { Command } from 'commander'
import type { PublishFlags } from '../publish/publish.js'

export function addPublishCommand(program: Command): void {
  program
    .command('publish')
    .description('put a game on the class server, where anybody in the class can play it')
    .argument('<game>', 'a folder with a world.ts or a universe.ts, or one file')
    .requiredOption('--to <address>', "the class server's address")
    .option('--name <name>', 'your name, as the gallery is to show it')
    .option('--code <code>', 'your personal code, to publish as who you are in the editor')
    .option('--title <title>', "what the game is called (default: its folder's name)")
    .option('--password <password>', 'the class password')
    .action(async (game: string, flags: PublishFlags) => {
      const { publish } = await import('../publish/publish.js')
      await publish(game, flags)
    })
}
