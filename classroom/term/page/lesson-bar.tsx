// Above the board: which lesson it shows, when that is due, and its hand-ins.
import type { VNode } from 'preact'
import type { Post } from '../../console/page/screen.js'
import type { Board } from '../api.js'
import { classAddress, order } from './orders.js'

interface Props {
  readonly board: Board
  readonly post: Post
  readonly choose: (lesson: string) => void
}

/** As a field of the type datetime-local has it. */
const localText = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)

/** Work that is due at 23:59 is on time until that minute is over. */
const REST_OF_MINUTE = 59_999

export function LessonBar({ board: { lessons, lesson, due, rows }, post, choose }: Props): VNode {
  const handedIn = rows.flatMap(({ handIn }) => handIn ?? [])
  const late = handedIn.filter(({ isLate }) => isLate).length
  function setDue(event: SubmitEvent): void {
    event.preventDefault()
    const typed = new FormData(event.currentTarget as HTMLFormElement).get('due') as string
    void order(post, { action: 'due', lesson, at: typed === '' ? null : new Date(typed).getTime() + REST_OF_MINUTE })
  }
  return (
    // The board would otherwise follow the class to another lesson, under the instructor's hands.
    <div class="row lesson-bar" onFocusIn={() => choose(lesson)}>
      <select aria-label="Lesson" value={lesson} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {lessons.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      <form key={`${lesson} ${due}`} class="row" onSubmit={setDue}>
        <label>
          Due <input name="due" type="datetime-local" defaultValue={due === undefined ? '' : localText(due)} />
        </label>
        <button>{due === undefined ? 'Set' : 'Change'}</button>
      </form>
      <span class="dim">
        {handedIn.length} of {rows.length} handed in{late > 0 && `, ${late} late`}
      </span>
      <a class="button" hidden={handedIn.length === 0} href={classAddress('hand-ins.zip', { lesson })} download="">
        Download hand-ins
      </a>
      <a class="button" hidden={late === 0} href={classAddress('hand-ins.zip', { lesson, 'on-time': '' })} download="">
        Only those on time
      </a>
    </div>
  )
}
