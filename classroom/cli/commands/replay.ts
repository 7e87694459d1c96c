import { type Command, Option } from 'commander'
import { wholeNumber } from '../flags.js'
import type { ReplayFlags } from '../../console/replay/replay-journal.js'

const stepNumber = wholeNumber(0, Number.MAX_SAFE_INTEGER)

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description("play a room's journal back, check it against the code, or export its diagram")
    .argument('<journal>', "a .jsonl file from the server's data folder or from the console")
    .argument('[game]', 'the folder or file of its universe (default: the bundled game that the journal names)')
    .option('--from <step>', 'the first step to show', stepNumber)
    .option('--to <step>', 'the step to stop at', stepNumber)
    .addOption(new Option('--diagram <format>', 'print a sequence diagram').choices(['text', 'svg', 'mermaid']))
    .option('--out <file>', 'write the diagram to a file; .svg and .mmd choose the format')
    .addOption(new Option('--step', 'go forward and back by hand').conflicts(['diagram', 'out', 'to', 'quiet']))
    .addOption(new Option('--quiet', 'only say whether the journal replays').conflicts(['diagram', 'out']))
    .action(async (journal: string, game: string | undefined, flags: ReplayFlags) => {
      const { replayJournal } = await import('../../console/replay/replay-journal.js')
      const { guardReplay } = await import('../step-limit.js')
      guardReplay()
      await replayJournal(journal, game, flags)
    })
}
