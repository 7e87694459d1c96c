// The live board: who has asked for help, and each student against the exercises of a lesson.
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { counted } from '../../../core/text/show.js'
import { usePolling } from '../../console/page/polling.js'
import { type Post, Screen } from '../../console/page/screen.js'
import type { Board, BoardRow } from '../api.js'
import { LessonBar } from './lesson-bar.js'
import { classAddress, openProject, order } from './orders.js'

const EVERY_MS = 2000
/** With no new points for this long, a student stands out. */
const LONG_MS = 10 * 60_000

const minutesSince = (time: number, now: number): string => `${Math.floor((now - time) / 60_000)} min`

export function BoardScreen({ matches }: { readonly matches: (name: string) => boolean }): VNode {
  const [lesson, setLesson] = useState(new URLSearchParams(location.search).get('lesson') ?? undefined)
  const [isByName, setByName] = useState(true)
  const { answer: board, outage, refresh } = usePolling<Board>(classAddress('board', { lesson }), () => EVERY_MS)
  function choose(name: string): void {
    history.replaceState(null, '', `?lesson=${encodeURIComponent(name)}${location.hash}`)
    setLesson(name)
  }
  if (board === undefined) return <Screen {...{ outage, refresh }}>{() => null}</Screen>

  const exercises = board.lessons.find(({ name }) => name === board.lesson)?.exercises ?? []
  const found = board.rows.filter(({ name }) => matches(name))
  const rows = isByName
    ? found
    : found.toSorted((a, b) => (a.stuckSince ?? board.now + 1) - (b.stuckSince ?? board.now + 1))
  const fullIn = (at: number): number =>
    board.rows.filter(({ scores }) => scores[at] && scores[at][0] === scores[at][1]).length
  return (
    <Screen {...{ outage, refresh }}>
      {(post) => (
        <div class="screen">
          <HelpLine board={board} post={post} />
          <LessonBar {...{ board, post, choose }} />
          {board.failing.length > 0 && (
            <section class="failing">
              <h2>Failing most, in the exercise that each student is at</h2>
              {board.failing.map(({ exercise, check, students }) => (
                <p key={exercise + check}>
                  <b>{counted(students, 'student')}</b> <code>{exercise}</code> {check}
                </p>
              ))}
            </section>
          )}
          <div class="scrolls" tabIndex={0}>
            <table class="board">
              <thead>
                <tr>
                  <th>
                    <button aria-pressed={isByName} onClick={() => setByName(true)}>
                      Student
                    </button>
                  </th>
                  {exercises.map((name, at) => (
                    <th key={name}>
                      {name} <small>{fullIn(at)} done</small>
                    </th>
                  ))}
                  <th>
                    <button
                      aria-pressed={!isByName}
                      title="Since their points last rose"
                      onClick={() => setByName(false)}
                    >
                      Stuck for
                    </button>
                  </th>
                  <th class="trouble">Latest error, or failing check</th>
                  <th>Handed in</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <StudentRow key={row.student} {...{ row, post }} now={board.now} />
                ))}
              </tbody>
            </table>
          </div>
          <p class="dim">
            {board.rows.length === 0 ? 'Students appear here when they open a lesson in the editor. ' : ''}
            These points are what students' browsers report. Marks come from the hand-ins, with teachpack grade.
          </p>
        </div>
      )}
    </Screen>
  )
}

function StudentRow({ row, now, post }: { readonly row: BoardRow; readonly now: number; readonly post: Post }): VNode {
  const { name, isHere, isGuest, project, scores, current, error, failing, stuckSince, handIn } = row
  const kindOf = ([points, most]: readonly [number, number]): string =>
    points === most ? 'full' : points > 0 ? 'some' : 'none'
  return (
    <tr>
      <th scope="row" class={isHere ? 'here' : ''} title={isHere ? 'In the editor now' : undefined}>
        {project === undefined ? (
          name
        ) : (
          <button class="link" title="Open their project" onClick={() => void openProject(post, project)}>
            {name}
          </button>
        )}
        <small>{isGuest ? 'not on the list' : row.id}</small>
      </th>
      {scores.map((score, at) => (
        <td key={at}>
          <span class={`score ${score ? kindOf(score) : ''} ${at === current ? 'current' : ''}`}>
            {score?.join('/') ?? '·'}
          </span>
        </td>
      ))}
      <td class={now - (stuckSince ?? now) >= LONG_MS ? 'long' : ''}>
        {stuckSince !== undefined && minutesSince(stuckSince, now)}
      </td>
      <td class={error === undefined ? 'trouble dim' : 'trouble'} title={error}>
        <div>{error ?? failing}</div>
      </td>
      <td title={handIn && `Receipt ${handIn.id}`}>
        {handIn && new Date(handIn.at).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' })}
        {handIn?.isLate && <small class="long">late</small>}
      </td>
    </tr>
  )
}

function HelpLine({ board: { help, now }, post }: { readonly board: Board; readonly post: Post }): VNode {
  return (
    <section class="help" aria-label="Asking for help" hidden={help.length === 0}>
      <h2>Asking for help</h2>
      <ol>
        {help.map(({ student, name, at, project, title }) => (
          <li key={student} class="row">
            <b>{name}</b>
            <span class="dim">
              {title}, {minutesSince(at, now)}
            </span>
            <button
              class="primary"
              aria-label={`Open ${name}'s project`}
              onClick={() => void openProject(post, project)}
            >
              Open
            </button>
            <button
              aria-label={`${name} has been helped`}
              onClick={() => void order(post, { action: 'helped', student })}
            >
              Done
            </button>
          </li>
        ))}
      </ol>
    </section>
  )
}
