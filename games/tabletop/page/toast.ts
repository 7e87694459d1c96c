// Notices over the board.
import { NO_VIEW, type View } from '../player'
import { make, type Part } from './dom'

/** Shows each notice for about as long as it takes to read. One that it is told to `keep` stays for good. */
export function makeToast(): Part & { keep(text: string): void } {
  const element = Object.assign(make('p', 'toast'), { role: 'status' })

  function keep(text: string): void {
    element.textContent = text
    element.classList.add('bad')
    element.style.opacity = '1'
  }

  function show({ notice, ending, room }: View, before: View): void {
    if (ending !== null && room?.started && room.you !== null) return keep(ending)
    // A page that has just been reloaded does not repeat its last notice.
    if (notice.number === before.notice.number || before === NO_VIEW) return
    element.textContent = notice.text
    element.classList.toggle('bad', notice.bad)
    element.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.03, 0.92, 1] }, 2000 + 50 * notice.text.length)
  }
  return { element, show, keep }
}
