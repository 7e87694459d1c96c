// Who is stuck, and on what.
import { make } from '../../../world/browser/dom.js'
import type { Stuck, StuckStudent, TroubleView } from '../api.js'
import { linkToRoom, liveList, setText, type Shell } from './room-card.js'

const HEADINGS: Readonly<Record<TroubleView['type'], string>> = {
  fault: 'Fault in the universe',
  refused: 'Message refused',
  'world-fault': 'Their world stopped',
  'world-refused': 'Their world refused a message',
  note: 'Ignored',
  storage: 'Journal',
}

type Trouble = Omit<TroubleView, 'count' | 'at'>

export function stuckPanel(shell: Shell): { readonly element: HTMLElement; show(stuck: Stuck): void } {
  const heading = make('h2')
  const list = make('ul', { className: 'students' })
  const footnote = make('p', { className: 'dim' })

  const drawTrouble = ({ type, where, roomId, text }: Trouble): HTMLElement =>
    make(
      'li',
      { className: type },
      make('b', {}, HEADINGS[type]),
      ' ',
      roomId === undefined ? where : make('a', { href: linkToRoom(roomId) }, where),
      ' ',
      make('time', { className: 'dim' }),
      make('pre', {}, text),
    )

  const showStudents = liveList(list, (student: Omit<StuckStudent, 'troubles'> & { troubles: Trouble[] }) => {
    const onclick = (): void => void shell.post('dismiss', undefined, { student: student.id })
    const dismiss = make('button', { onclick, ariaLabel: `Dismiss the troubles of ${student.name}` }, 'Dismiss')
    const header = make('header', {}, make('h3', { dir: 'auto' }, student.name), dismiss)
    return make('li', {}, header, make('ul', {}, ...student.troubles.map(drawTrouble)))
  })

  return {
    element: make('section', { className: 'stuck' }, heading, list, footnote),
    show({ students, more }) {
      setText(heading, students.length === 0 ? 'Trouble' : `Trouble (${students.length + more})`)
      const none = students.length === 0 ? 'No faults and no refused messages.' : ''
      setText(footnote, more > 0 ? `And ${more} more. Search for a name, or dismiss these.` : none)
      // Counts and times change all the while, so they are filled in without drawing the rest again.
      const elements = showStudents(
        students.map((student) => ({
          ...student,
          troubles: student.troubles.map(({ type, where, roomId, text }) => ({ type, where, roomId, text })),
        })),
      )
      const times = elements.flatMap((element) => [...element.querySelectorAll('time')])
      for (const [index, { count, at }] of students.flatMap(({ troubles }) => troubles).entries()) {
        const time = times[index]
        if (time) setText(time, `${count > 1 ? `${count} times, last ` : ''}at ${new Date(at).toLocaleTimeString()}`)
      }
    },
  }
}
