import { join } from 'node:path'
import { type Command, Option } from 'commander'
import { DEFAULT_PORT } from '../../../core/wire/address.js'
import { DATABASE_SETTING } from '../../database/address.js'
import { addLimitFlags, addWorkFlags, type ClassFlags, limitsFrom, portNumber, workLimitsFrom } from '../flags.js'
import { racketPortOption } from '../racket-flag.js'

export function addServeCommand(program: Command): void {
  const command = program
    .command('serve')
    .description('host games for a class: a join page, an editor, rooms, a console and journals')
    .argument('[game...]', 'folders, files, prototypes or bundled games (default: the bundled games)')
    .option('--port <port>', 'the port for pages and games; 0 takes any free one', portNumber, DEFAULT_PORT)
    .addOption(racketPortOption())
    .option('--lan', 'let other machines connect')
    .option('--data <folder>', `where journals and students' work are kept (default: ${join('.teachpack', '<port>')})`)
    .addOption(
      new Option('--database <address>', 'keep them in PostgreSQL, which several servers can share').env(
        DATABASE_SETTING,
      ),
    )
    .option('--server-host <host>', "with --database: this machine's name or address, as the other servers reach it")
    .option('--password <password>', 'what a student must give to play, or to use the editor')
    .option('--public-url <url>', 'the link to hand out, when the server is behind a proxy')
    .option('--course <folder>', 'offer your own lessons, in place of the bundled ones')
    .option('--no-editor', "do not offer the editor, or keep students' work")
    .option('--no-publish', 'do not let students publish their games')
    .action(async (games: string[], flags: ClassFlags) => {
      const { serveClass } = await import('../serve-class.js')
      const { limits, bounds } = limitsFrom(command)
      await serveClass(games, flags, limits, bounds, workLimitsFrom(command))
    })
  addLimitFlags(command)
  addWorkFlags(command)
}
