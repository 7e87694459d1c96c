import type { Command } from 'commander'
import { positiveNumber, wholeNumber } from '../flags.js'
import { withCommas } from '../lists.js'
import type { ExploreFlags } from '../explore-game.js'

export function addExploreCommand(program: Command): void {
  program
    .command('explore')
    .description('try every order in which things could happen, and show a shortest run that goes wrong')
    .argument('<game>', 'a folder, a file, or a bundled game')
    .option('--worlds <n>', 'how many players (default: 2, or 1 with no universe)', wholeNumber(1, 26))
    .option('--bots', 'play with bot.ts in place of world.ts')
    .option(
      '--keys <keys>',
      'what a player may press, such as space,left,a (default: space)',
      (keys: string, earlier?: string) => (earlier === undefined ? withCommas(keys) : `${earlier},${withCommas(keys)}`),
    )
    .option(
      '--click <x,y>',
      'where a player may click; give it once for each point',
      (point: string, points?: readonly string[]) => [...(points ?? []), withCommas(point)],
    )
    .option('--ticks', 'let any clock tick at any moment')
    .option('--departures', 'let any world leave at any moment')
    .option(
      '--in-flight <n>',
      'messages on their way in each direction of a connection (default: 3)',
      wholeNumber(1, 1000),
    )
    .option('--seed <n>', "the programs' seed (default: 1)", wholeNumber(0, 2 ** 32))
    .option('--max-states <n>', 'give up after so many states (default: 500000)', wholeNumber(1, 1e9))
    .option('--max-seconds <n>', 'or after so long (default: 30)', positiveNumber)
    .option('--page <file>', 'write a web page that steps through the run that was found')
    .addHelpText(
      'after',
      "\nThe default export of the game's explore.ts, if it has one, gives further options such as always and finished.\nExits with 0 for safe or unchecked, 1 for broken or stuck, and 2 for incomplete.",
    )
    .action(async (game: string, flags: ExploreFlags) => {
      const { exploreGame } = await import('../explore-game.js')
      process.exitCode = await exploreGame(game, flags)
    })
}
