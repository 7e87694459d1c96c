import type { Command } from 'commander'
import { DATABASE_SETTING } from '../../database/address.js'

export function addCopyCommand(program: Command): void {
  program
    .command('copy')
    .description('copy a data folder into an empty database, or a database into a new folder, and check the copy')
    .argument('<from>', `a data folder, a postgres:// address, or the word database for the one in ${DATABASE_SETTING}`)
    .argument('<to>', 'a database if <from> is a folder, and a folder if it is a database')
    .action(async (from: string, to: string) => {
      const { copyData } = await import('../copy-data.js')
      await copyData(from, to)
    })
}
