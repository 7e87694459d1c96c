// Taking a journal from among those of the rooms that go on. None is ever deleted.
import { codeOf } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { readJournal } from '../journal/read.js'
import type { Store, StoredJournal } from '../journal/store.js'
import type { Report } from './reports.js'

interface Reporter {
  report(report: Report): void
}

/** How Windows refuses to move a file that a virus scanner or a backup has open. */
const HELD = new Set<unknown>(['EBUSY', 'EPERM', 'EACCES'])

/** Milliseconds between attempts. */
const WAITS = [100, 400, 1500]

/** A journal that cannot be moved is safe where it is. */
export function moveJournal(journal: StoredJournal, to: 'ended' | 'set-aside', reporter: Reporter, attempt = 0): void {
  try {
    journal.move(to)
  } catch (error) {
    const wait = HELD.has(codeOf(error)) ? WAITS[attempt] : undefined
    if (wait !== undefined) return void setTimeout(() => moveJournal(journal, to, reporter, attempt + 1), wait)
    reporter.report({
      type: 'storage',
      text: `${journal.location()} could not be moved to ${to}: ${messageOf(error)}.`,
    })
  }
}

export function setAside(journal: StoredJournal, why: unknown, reporter: Reporter): void {
  moveJournal(journal, 'set-aside', reporter)
  reporter.report({
    type: 'storage',
    text: `${journal.location()} was set aside untouched, because ${messageOf(why)}.`,
  })
}

/** Sets aside each journal whose header does not even say which game it is of. */
export function setAsideUnreadable(store: Store, reporter: Reporter): void {
  for (const journal of store.journals()) {
    try {
      readJournal(journal)
    } catch (error) {
      setAside(journal, error, reporter)
    }
  }
}
