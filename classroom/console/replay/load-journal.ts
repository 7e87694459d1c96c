import { statSync } from 'node:fs'
import { PlainError } from '../../../core/text/plain-error.js'
import { printable, show } from '../../../core/text/show.js'
import { type Runner, runnerOf } from '../../../universe/runner.js'
import { type JournalReader, readJournal } from '../../../universe/journal/read.js'
import { BUNDLED_GAMES, findGame } from '../../games/find.js'
import { loadGame } from '../../games/loaded-game.js'
import type { StoredJournal } from '../../../universe/journal/store.js'
import { JournalFile } from '../../../universe/server/journal-file.js'

/** A journal, and the universe to play it through. */
export interface LoadedJournal {
  readonly stored: StoredJournal
  readonly journal: JournalReader
  readonly runner: Runner
}

/** Opens a journal and loads its game. Throws a PlainError if either cannot be had. */
export async function loadJournal(path: string, game: string | undefined): Promise<LoadedJournal> {
  const stored = new JournalFile(path)
  const journal = openJournal(stored)
  const named = journal.header.game
  // A journal may come from anybody, so it does not get to choose which file is run.
  if (game === undefined && !BUNDLED_GAMES.includes(named)) {
    const whose = named === '' ? 'does not name its game' : `is of the game ${show(named)}, which is not bundled`
    throw new PlainError(`This journal ${whose}. Give its folder or file too: teachpack replay <journal> <game>`)
  }
  const { info, universe } = await loadGame(findGame(game ?? named))
  if (universe === undefined)
    throw new PlainError(`${printable(info.name)} has no universe, and a journal is a universe's.`)
  return { stored, journal, runner: runnerOf(universe) }
}

function openJournal(stored: StoredJournal): JournalReader {
  const path = stored.location()
  const found = statSync(path, { throwIfNoEntry: false })
  if (found === undefined) throw new PlainError(`There is no journal at ${printable(path)}.`)
  if (!found.isFile())
    throw new PlainError(
      `${printable(path)} is not a file. Journals are the .jsonl files in rooms/, ended/ and set-aside/.`,
    )
  try {
    const journal = readJournal(stored)
    if (journal === undefined) throw new PlainError('it has no whole line')
    return journal
  } catch (error) {
    throw explained(error, path)
  }
}

/** The reader's and the replay's errors are half sentences. This makes them whole. */
export const explained = (error: unknown, path: string): unknown =>
  error instanceof PlainError ? new PlainError(`${printable(path)} does not replay, because ${error.message}.`) : error
