// Who is stuck, and on what.
import type { VNode } from 'preact'
import type { Stuck, StuckStudent, TroubleView } from '../api.js'
import { addressOf } from './requests.js'
import { linkToRoom } from './room-card.js'
import type { Post } from './screen.js'

const HEADINGS: Readonly<Record<TroubleView['type'], string>> = {
  fault: 'Fault in the universe',
  refused: 'Refused',
  'world-fault': 'Their world stopped',
  'world-refused': 'Their world refused a message',
  slow: 'Slow',
  note: 'Note',
  storage: 'Journal',
}

interface Props {
  readonly stuck: Stuck
  /** The room whose troubles these are, unless they are of all. */
  readonly room?: string
  readonly isSearch: boolean
  readonly post: Post
}

export function StuckList({ stuck, room, isSearch, post }: Props): VNode {
  const { students, more } = stuck
  const dismiss = (student: string): void => void post(addressOf('dismiss', { room }), { student })
  return (
    <section class="stuck">
      <h2>{students.length === 0 ? 'Trouble' : `Trouble (${students.length + more})`}</h2>
      <ul class="students">
        {students.map((student) => (
          <Student key={student.id} student={student} onDismiss={() => dismiss(student.id)} />
        ))}
      </ul>
      <p class="dim">
        {students.length === 0 && (isSearch ? 'None under that name.' : 'No faults and no refused messages.')}
        {more > 0 && `And ${more} more. Search for a name, or dismiss these.`}
      </p>
    </section>
  )
}

function Student({ student, onDismiss }: { readonly student: StuckStudent; readonly onDismiss: () => void }): VNode {
  const { name, troubles } = student
  return (
    <li>
      <header>
        <h3 dir="auto">{name}</h3>
        <button aria-label={`Dismiss the troubles of ${name}`} onClick={onDismiss}>
          Dismiss
        </button>
      </header>
      <ul>
        {troubles.map((trouble) => (
          <Trouble key={`${trouble.where} ${trouble.text}`} trouble={trouble} />
        ))}
      </ul>
    </li>
  )
}

const timeText = (time: Date): string =>
  time.toDateString() === new Date().toDateString() ? time.toLocaleTimeString() : time.toLocaleString()

function Trouble({ trouble }: { readonly trouble: TroubleView }): VNode {
  const { type, where, roomId, text, count, at } = trouble
  return (
    <li class={type}>
      <b>{HEADINGS[type]}</b>{' '}
      {roomId === undefined ? (
        where
      ) : (
        <a href={linkToRoom(roomId)} dir="ltr">
          {where}
        </a>
      )}{' '}
      <time class="dim">
        {count > 1 && `${count} times, last `}at {timeText(new Date(at))}
      </time>
      <pre>{text}</pre>
    </li>
  )
}
