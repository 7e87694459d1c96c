// The students: importing a list, their codes, and all that is kept of each.
import { toBase64 } from 'lib0/buffer'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { counted } from '../../../core/text/show.js'
import { usePolling } from '../../console/page/polling.js'
import { type Post, Screen } from '../../console/page/screen.js'
import type { PersonRow } from '../api.js'
import { classAddress, openProject, order } from './orders.js'

export function PeopleScreen({ matches }: { readonly matches: (name: string) => boolean }): VNode {
  const {
    answer: people = [],
    outage,
    refresh,
  } = usePolling<readonly PersonRow[]>(classAddress('people'), () => 10_000)
  const [notes, setNotes] = useState<readonly string[]>([])
  const [chosen, setChosen] = useState<string>()
  const listed = people.filter(({ isGuest }) => !isGuest)

  async function take(post: Post, name: string, bytes: Uint8Array): Promise<void> {
    setNotes(['Importing…'])
    setNotes((await order<string[]>(post, { action: 'import', name, base64: toBase64(bytes) })) ?? [])
  }
  async function takeFile(post: Post, input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? []
    if (file !== undefined) await take(post, file.name, new Uint8Array(await file.arrayBuffer()))
    input.value = ''
  }
  function takeTyped(post: Post, event: SubmitEvent): void {
    event.preventDefault()
    const form = event.currentTarget as HTMLFormElement
    void take(post, 'What was typed', new TextEncoder().encode(`\ufeff${new FormData(form).get('names') as string}`))
    form.reset()
  }

  return (
    <Screen {...{ outage, refresh }}>
      {(post) => (
        <div class="screen">
          <section class="importing">
            <label>
              <b>Import a class list</b>
              <span class="dim">
                Canvas's gradebook, a Moodle worksheet or list of participants, or a name on each line.
              </span>
              <input
                type="file"
                accept=".csv,.txt,.tsv"
                onChange={({ currentTarget }) => void takeFile(post, currentTarget)}
              />
            </label>
            <form class="row" onSubmit={(event) => takeTyped(post, event)}>
              <textarea
                name="names"
                aria-label="Names, one on each line"
                placeholder="Or type names, one on each line"
                required
              />
              <button>Add</button>
            </form>
          </section>
          <div class="notes" role="status">
            {notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </div>
          <p class="row" hidden={listed.length === 0}>
            <b>{counted(listed.length, 'student')}</b>
            <a class="button primary" href={classAddress('codes')} target="_blank">
              Print codes
            </a>
            <a class="button" href={classAddress('codes.csv')} download="">
              Download codes
            </a>
          </p>
          <ul class="class-list">
            {people
              .filter(({ name, id = '' }) => matches(`${name} ${id}`))
              .map((person) => (
                <li key={person.student}>
                  <button
                    class={person.isHere ? 'link here' : 'link'}
                    aria-expanded={chosen === person.student}
                    onClick={() => setChosen(chosen === person.student ? undefined : person.student)}
                  >
                    {person.name}
                  </button>
                  <span class="dim">
                    {person.isGuest ? 'not on the list' : person.id} · {counted(person.projects.length, 'project')}
                  </span>
                  {chosen === person.student && <Person {...{ person, listed, post }} />}
                </li>
              ))}
          </ul>
        </div>
      )}
    </Screen>
  )
}

interface PersonProps {
  readonly person: PersonRow
  readonly listed: readonly PersonRow[]
  readonly post: Post
}

/** A code shows only when it is asked for, since this page may be on the projector. */
function Person({ person: { student, name, code, isGuest, projects }, listed, post }: PersonProps): VNode {
  const ifSure = (question: string, action: 'new-code' | 'delete'): void =>
    void (confirm(question) && order(post, { action, student }))
  function give(to: PersonRow | undefined): void {
    if (
      to !== undefined &&
      confirm(`Give all of ${name}'s work to ${to.name}? They then open it with their sign-in code.`)
    )
      void order(post, { action: 'claim', student, to: to.student })
  }
  return (
    <div class="person">
      <p class="row">
        <code>{code}</code>
        <button
          onClick={() => ifSure(`Give ${name} a new code? The old one stops working. Their work is kept.`, 'new-code')}
        >
          New code
        </button>
        <a class="button" href={classAddress('student.zip', { student })} download="">
          Export
        </a>
        <button
          class="danger"
          onClick={() =>
            ifSure(`Delete ${name}, with their projects, hand-ins and games? This cannot be undone.`, 'delete')
          }
        >
          Delete
        </button>
        {isGuest && (
          <select
            aria-label="Give this work to"
            value=""
            onChange={({ currentTarget }) => give(listed[currentTarget.selectedIndex - 1])}
          >
            <option value="">Give this work to…</option>
            {listed.map((each) => (
              <option key={each.student}>
                {each.name} {each.id}
              </option>
            ))}
          </select>
        )}
      </p>
      <p class="row">
        {projects.map(({ id, title }) => (
          <button key={id} onClick={() => void openProject(post, id)}>
            Open {title}
          </button>
        ))}
      </p>
    </div>
  )
}
