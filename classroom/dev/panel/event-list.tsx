import { make } from '../../../world/browser/dom.js'
import { describeRow, type Entry, rowsOf } from './event-log.js'

export interface EventList {
  readonly element: HTMLElement
  show(history: readonly Entry[], current: Entry): void
}

/** The list has this many rows around the one on show. The slider reaches the rest. */
const ROWS = 200

/** The events so far, newest first. A click on one calls `choose` with its step's number. */
export function makeEventList(choose: (number: number) => void): EventList {
  const element = make('ol', { className: 'events', ariaLabel: 'Events' })
  /** Each row under its last step. Rows that are there already are kept, so a tick costs one row. */
  let rows = new Map<Entry, HTMLElement>()
  let marked: HTMLElement | undefined

  function makeRow(last: Entry, count: number): HTMLElement {
    const text = describeRow({ first: last, last, count, clock: undefined })
    // A row may move on between a button's going down and its coming up.
    const onpointerdown = (): void => choose(last.number)
    return make('li', { title: text, onpointerdown }, make('span', {}, String(last.number)), text)
  }

  function show(history: readonly Entry[], current: Entry): void {
    const runs = rowsOf(history)
    const at = runs.findIndex(({ last }) => last.number >= current.number)
    const end = Math.min(runs.length, Math.max(ROWS, at + ROWS / 2))
    const before = rows
    const listed = runs.slice(Math.max(0, end - ROWS), end)
    rows = new Map(listed.map(({ last, count }) => [last, before.get(last) ?? makeRow(last, count)]))
    for (const [last, row] of before) if (!rows.has(last)) row.remove()
    let older: HTMLElement | null = null
    for (const [last, row] of rows) {
      if (!before.has(last)) element.insertBefore(row, older)
      older = row
    }
    mark(rows.get(runs[at]?.last ?? current), current !== history.at(-1))
  }

  function mark(row: HTMLElement | undefined, isPast: boolean): void {
    if (row === marked) return
    marked?.removeAttribute('aria-current')
    row?.setAttribute('aria-current', 'step')
    if (isPast) row?.scrollIntoView({ block: 'nearest' })
    marked = row
  }

  return { element, show }
}
