// Export: downloads the game that Run would run, as one file.
import { writeFile } from '#image-platform'
import { useSignal } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import type { VNode } from 'preact'
import { listed, messageOf } from '../../core/text/show.js'
import { fileNameFor } from '../files/download.js'
import { targetFor } from '../running/target.js'
import { type Files, PROTOTYPE_FILE } from '../settings.js'
import type { Task } from '../workbench/use-task.js'
import { sizeOf } from './assemble.js'
import { countsOf, type Crowd } from './contents.js'
import { exportInEditor } from './in-editor.js'
import { crowdFor, type Entries, entriesOf, HOLDS_THE_UNIVERSE } from './plan.js'

export interface ExportProps {
  readonly title: string
  readonly files: Files
  /** The path of the file that is showing. */
  readonly showing: string
  readonly task: Task
}

export function ExportForm(props: ExportProps): VNode {
  const { files, showing } = props
  const target = PROTOTYPE_FILE.test(showing) ? undefined : targetFor(files, showing)
  const roles = target ?? { prototype: [...files.keys()].find((path) => PROTOTYPE_FILE.test(path)) }
  const entries = E.tryCatch(() => entriesOf(roles), messageOf)
  if (E.isLeft(entries)) return <p role="alert">{entries.left}</p>
  const title = `${props.title} ${target?.name.replace(/\.\w+$/, '') ?? ''}`.trim()
  return <GameForm {...props} title={title} entries={entries.right} />
}

function GameForm({ title, files, entries, task }: ExportProps & { readonly entries: Entries }): VNode {
  const crowd = useSignal(crowdFor(entries))
  const news = useSignal('')
  const name = `${fileNameFor(title)}.html`

  async function save(): Promise<void> {
    news.value = ''
    const exported = await exportInEditor({ title, files, entries, crowd: crowd.peek() })
    writeFile(name, exported.bytes)
    news.value = `${name} is ${sizeOf(exported.bytes.length)}. It holds ${listed([...exported.code, ...exported.files], 'and')}.`
  }

  const count = (label: string, which: keyof Crowd): VNode => (
    <label>
      {label}{' '}
      <select
        value={crowd.value[which]}
        onChange={({ currentTarget }) => (crowd.value = { ...crowd.peek(), [which]: Number(currentTarget.value) })}
      >
        {countsOf(which).map((n) => (
          <option key={n}>{n}</option>
        ))}
      </select>
    </label>
  )

  return (
    <section aria-label="Export">
      <p>
        This makes one file of {entries.world}, which plays in a browser with no server.{' '}
        {entries.universe !== undefined && HOLDS_THE_UNIVERSE}
      </p>
      <p class="row">
        {entries.universe !== undefined && count('Players', 'players')}
        {entries.bot !== undefined && count('Bots', 'bots')}
        <button class="primary" disabled={task.isBusy} onClick={() => task.run(save)}>
          Save {name}
        </button>
      </p>
      <p class="published" role="status">
        {news}
      </p>
    </section>
  )
}
