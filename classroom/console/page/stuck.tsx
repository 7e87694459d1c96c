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
  note: 'Ignored',
  storage: 'Journal',
}

export function StuckList({ stuck, post }: { readonly stuck: Stuck; readonly post: Post }): VNode {
  const { students, more } = stuck
  return (
    <section class="stuck">
      <h2>{students.length === 0 ? 'Trouble' : `Trouble (${students.length + more})`}</h2>
      <ul class="students">
        {students.map((student) => (
          <Student key={student.id} student={student} post={post} />
        ))}
      </ul>
      <p class="dim">
        {students.length === 0 && 'No faults and no refused messages.'}
        {more > 0 && `And ${more} more. Search for a name, or dismiss these.`}
      </p>
    </section>
  )
}

function Student({ student, post }: { readonly student: StuckStudent; readonly post: Post }): VNode {
  const { id, name, troubles } = student
  const dismiss = (): void => void post(addressOf('dismiss'), { student: id })
  return (
    <li>
      <header>
        <h3 dir="auto">{name}</h3>
        <button aria-label={`Dismiss the troubles of ${name}`} onClick={dismiss}>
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

function Trouble({ trouble }: { readonly trouble: TroubleView }): VNode {
  const { type, where, roomId, text, count, at } = trouble
  return (
    <li class={type}>
      <b>{HEADINGS[type]}</b> {roomId === undefined ? where : <a href={linkToRoom(roomId)}>{where}</a>}{' '}
      <time class="dim">
        {count > 1 && `${count} times, last `}at {new Date(at).toLocaleTimeString()}
      </time>
      <pre>{text}</pre>
    </li>
  )
}
