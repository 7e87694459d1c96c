// `teachpack copy`: which way to copy, and what is said of it.
import { PlainError } from '../../core/text/plain-error.js'
import { counted, listed, printable } from '../../core/text/show.js'
import { copyToDatabase, copyToFolder } from '../copy/copy.js'
import { DATABASE_SETTING, isDatabaseAddress, labelOf } from '../database/address.js'

const THE_SETTING = 'database'

const isDatabase = (typed: string): boolean => typed === THE_SETTING || isDatabaseAddress(typed)

export async function copyData(from: string, to: string): Promise<void> {
  const [folder, database] = isDatabase(to) ? [from, to] : [to, from]
  // Neither is repeated, since a mistyped address may hold a password.
  if (!isDatabase(database) || isDatabase(folder) || folder === '' || folder.includes('://'))
    throw new PlainError(
      `copy expects one folder and one database. A database is a postgres:// address, or the word ${THE_SETTING} for the one in ${DATABASE_SETTING}. A folder of that name is written ./${THE_SETTING}.`,
    )
  const address = database === THE_SETTING ? process.env[DATABASE_SETTING] : database
  if (!address) throw new PlainError(`The word ${THE_SETTING} stands for ${DATABASE_SETTING}, which is not set.`)
  const shown = (typed: string): string => printable(typed === database ? labelOf(address) : typed)
  console.log(`Copying ${shown(from)} to ${shown(to)}`)

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, interrupt)
  const { counts, notes } = await (database === to ? copyToDatabase(folder, address) : copyToFolder(address, folder))
  for (const note of notes) console.error(`Note: ${printable(note)}`)
  const all = [
    `${counted(counts.journals, 'journal')} with ${counted(counts.companions, 'companion')} (${counts.bytes.toLocaleString('en')} bytes)`,
    counted(counts.records, 'record'),
    counted(counts.keys, 'key'),
  ]
  console.log(`Copied and checked: ${listed(all, 'and')}.`)
}

/** Exiting, unlike being ended by the signal, removes a draft folder. */
function interrupt(): never {
  console.error('The copy was interrupted.')
  process.exit(1)
}
