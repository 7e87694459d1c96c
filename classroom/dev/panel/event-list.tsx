import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import type { Fold } from '../../../core/program/fold-ticks.js'
import { describeRow, type Entry, rowsOf } from './event-log.js'
import './printed.css'
import type { Printout } from './printout.js'

/** The list has this many rows around the one on show. The slider reaches the rest. */
const ROWS = 200

interface Props {
  readonly entries: readonly Entry[]
  readonly current: Entry
  /** What was printed in a step that had a fault. */
  readonly lastWords: Printout | undefined
  /** Hears the number of the step that was clicked. */
  readonly onChoose: (number: number) => void
}

/** The events so far, newest first. */
export function EventList({ entries, current, lastWords, onChoose }: Props): VNode {
  const list = useRef<HTMLOListElement>(null)
  useLayoutEffect(() => {
    if (current !== entries.at(-1)) list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
  }, [current])

  const rows = rowsOf(entries)
  const at = rows.findIndex(({ last }) => last.number >= current.number)
  const end = Math.min(rows.length, Math.max(ROWS, at + ROWS / 2))
  const listed = rows.slice(Math.max(0, end - ROWS), end).toReversed()
  return (
    <ol ref={list} class="events" aria-label="Events">
      {lastWords !== undefined && lastWords.count > 0 && (
        <li class="failed" title="the step that failed">
          <span>{(entries.at(-1)?.number ?? 0) + 1}</span>
          the step that failed
          <Printed printed={lastWords} />
        </li>
      )}
      {listed.map((row) => (
        <Row key={row.first.number} row={row} isCurrent={row === rows[at]} onChoose={onChoose} />
      ))}
    </ol>
  )
}

interface RowProps extends Pick<Props, 'onChoose'> {
  readonly row: Fold<Entry>
  readonly isCurrent: boolean
}

/** A row that has not changed is not drawn again. It answers a press, since it may move on before the click ends. */
function Row({ row, isCurrent, onChoose }: RowProps): VNode {
  return useMemo(() => {
    const text = describeRow(row)
    return (
      <li title={text} aria-current={isCurrent ? 'step' : undefined} onPointerDown={() => onChoose(row.last.number)}>
        <span>{row.last.number}</span>
        {text}
        <Printed printed={row.last.printed} />
      </li>
    )
  }, [row.last, row.count, row.last.printed?.count, isCurrent])
}

function Printed({ printed }: { readonly printed: Printout | undefined }): VNode | null {
  return printed === undefined || printed.count === 0 ? null : <pre class="printed">{printed.lines().join('\n')}</pre>
}
