import { Command } from 'commander'
import { addBotsCommand } from './commands/bots.js'
import { addCheckCommand } from './commands/check.js'
import { addExploreCommand } from './commands/explore.js'
import { addGradeCommand } from './commands/grade.js'
import { addLearnCommand } from './commands/learn.js'
import { addNewCommand } from './commands/new.js'
import { addReplayCommand } from './commands/replay.js'
import { addRunCommand } from './commands/run.js'
import { addServeCommand } from './commands/serve.js'
import { addTestCommand } from './commands/test.js'
import { MANIFEST, PACKAGE_ROOT } from '../../compile/node/installation.js'

/** Every command, in the order of the help. Each loads its heavy parts only when it is run. */
export function commandLine(): Command {
  const program = new Command('teachpack')
    .description('Interactive and networked programs from pure functions.')
    .version(MANIFEST.version)
  program.addHelpText('after', `\nThe manual (docs/), the games and the source are in ${PACKAGE_ROOT}`)
  addNewCommand(program)
  addRunCommand(program)
  addTestCommand(program)
  addServeCommand(program)
  addBotsCommand(program)
  addExploreCommand(program)
  addReplayCommand(program)
  addLearnCommand(program)
  addGradeCommand(program)
  addCheckCommand(program)
  return program
}
