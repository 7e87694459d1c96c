import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import './printed.css'
import type { Recording, Row } from './recording.js'

interface Props {
  readonly recording: Recording
  /** Hears the number of the step that was clicked. */
  readonly onChoose: (number: number) => void
}

/** The events so far, newest first. */
export function EventList({ recording: { rows, current, last, lastWords }, onChoose }: Props): VNode {
  const list = useRef<HTMLOListElement>(null)
  useLayoutEffect(() => {
    if (current !== last) list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
  }, [current])

  const shown = rows.find((row) => row.last >= current)
  return (
    <ol ref={list} class="events" aria-label="Events">
      {lastWords !== '' && (
        <li class="failed" title="the step that failed">
          <span>{last + 1}</span>
          the step that failed
          <pre class="printed">{lastWords}</pre>
        </li>
      )}
      {rows.toReversed().map((row) => (
        <EventRow key={row.first} row={row} isCurrent={row === shown} onChoose={onChoose} />
      ))}
    </ol>
  )
}

interface RowProps extends Pick<Props, 'onChoose'> {
  readonly row: Row
  readonly isCurrent: boolean
}

/** A row that has not changed is not drawn again. It answers a press, since it may move on before the click ends. */
function EventRow({ row: { last, text, printed }, isCurrent, onChoose }: RowProps): VNode {
  const choose = useRef(onChoose)
  choose.current = onChoose
  return useMemo(
    () => (
      <li title={text} aria-current={isCurrent ? 'step' : undefined} onPointerDown={() => choose.current(last)}>
        <span>{last}</span>
        {text}
        {printed !== '' && <pre class="printed">{printed}</pre>}
      </li>
    ),
    [last, text, printed, isCurrent],
  )
}
