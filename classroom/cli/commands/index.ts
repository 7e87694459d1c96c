import { Command } from 'commander'
import { addBotsCommand } from './bots.js'
import { addCheckCommand } from './check.js'
import { addCopyCommand } from './copy.js'
import { addExploreCommand } from './explore.js'
import { addExportCommand } from './export.js'
import { addGradeCommand } from './grade.js'
import { addLearnCommand } from './learn.js'
import { addNewCommand } from './new.js'
import { addPublishCommand } from './publish.js'
import { addReplayCommand } from './replay.js'
import { addRunCommand } from './run.js'
import { addServeCommand } from './serve.js'
import { addTestCommand } from './test.js'
import { withoutPasswords } from '../../database/address.js'
import { MANIFEST, PACKAGE_ROOT } from '../../../compile/node/installation.js'

/** Every command, in the order of the help. Each loads its heavy parts only when it is run. */
export function commandLine(): Command {
  const program = new Command('teachpack')
    .description('Interactive and networked programs from pure functions.')
    .version(MANIFEST.version)
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) })
  program.addHelpText('after', `\nThe manual (docs/), the games and the source are in ${PACKAGE_ROOT}`)
  addNewCommand(program)
  addRunCommand(program)
  addTestCommand(program)
  addServeCommand(program)
  addPublishCommand(program)
  addExportCommand(program)
  addBotsCommand(program)
  addExploreCommand(program)
  addReplayCommand(program)
  addCopyCommand(program)
  addLearnCommand(program)
  addGradeCommand(program)
  addCheckCommand(program)
  return program
}
