// The explorer's tab: it tries every order in which things could happen in the game that Run would run.
import { useSignal } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import type { VNode } from 'preact'
import { beside } from '../../core/text/paths.js'
import { ProblemError } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { compile } from '../compiling/compile.js'
import type { Target } from '../running/target.js'
import { askOnce } from '../sandbox/ask-once.js'
import { said } from '../sandbox/said.js'
import type { Files } from '../settings.js'
import type { Workbench } from '../workbench/workbench.js'
import { type Asked, Explored, type ExplorerCalls, type ExplorerEditor, type Parts } from './calls.js'
import './explorer.css'
import { StepThrough } from './film-view.js'

function partsOf(files: Files, target: Target | undefined, hasBots: boolean): Parts {
  const world = hasBots ? target?.bot : (target?.world ?? target?.bot)
  if (target === undefined || world === undefined)
    throw new PlainError('There is no world here to play with. Open a game that has a world.ts.')
  const options = beside(world, 'explore.ts')
  return {
    universe: target.universe,
    world,
    options: target.name !== world && files.has(options) ? options : undefined,
  }
}

async function explore(
  files: Files,
  parts: Parts,
  asked: Asked,
  editor: ExplorerEditor,
  signal: AbortSignal,
): Promise<Explored> {
  const lines = Object.entries<string | undefined>({ ...parts }).flatMap(([name, path]) =>
    path === undefined ? [] : [`export { default as ${name} } from ${JSON.stringify(path.replace(/^(.*\/)?/, './'))}`],
  )
  const entry = beside(parts.world, '(explore).ts')
  const compiled = await compile(new Map(files).set(entry, lines.join('\n')), entry, signal)
  if (E.isLeft(compiled))
    throw new ProblemError(
      compiled.left.map((each) => (each.place?.file === entry ? { ...each, place: undefined } : each)),
    )
  return said(
    Explored,
    await askOnce<ExplorerCalls, unknown>('explorer', editor, signal, (worker) =>
      worker.explore(compiled.right, parts, asked),
    ),
  )
}

export function Explorer({ bench, target }: { readonly bench: Workbench; readonly target: Target | undefined }): VNode {
  const progress = useSignal('')
  const found = useSignal<Explored | undefined>(undefined)

  async function begin(form: FormData): Promise<void> {
    const activity = bench.begin('explore')
    const text = (name: string): string => form.get(name) as string
    const asked = {
      players: text('players'),
      keys: text('keys'),
      clicks: text('clicks'),
      ticks: form.has('ticks'),
      departures: form.has('departures'),
    }
    ;[found.value, progress.value] = [undefined, 'Exploring…']
    activity.signal.addEventListener('abort', () => (progress.value = found.peek() === undefined ? 'Stopped.' : ''))
    try {
      const files = bench.project.files()
      const editor = { progress: (words: unknown) => (progress.value = String(words)) }
      found.value = await explore(files, partsOf(files, target, form.has('bots')), asked, editor, activity.signal)
    } catch (error) {
      found.value = { isSafe: false, words: messageOf(error) }
    }
    bench.news.value = found.value.words
    activity.abort()
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void begin(new FormData(event.currentTarget as HTMLFormElement))
  }

  const [headline, ...rest] = found.value?.words.split('\n') ?? []
  return (
    <>
      <form class="verdict exploring" onSubmit={submit}>
        <button class="primary">Explore</button>
        <label>
          Players <input name="players" type="number" min={1} max={6} />
        </label>
        <label>
          Keys <input name="keys" placeholder="space,left" autocapitalize="off" />
        </label>
        <label>
          Clicks <input name="clicks" placeholder="120,80" />
        </label>
        <label>
          <input name="ticks" type="checkbox" /> Clocks
        </label>
        <label>
          <input name="departures" type="checkbox" /> Departures
        </label>
        {target?.bot !== undefined && (
          <label>
            <input name="bots" type="checkbox" /> Bots play
          </label>
        )}
      </form>
      <ul class="results">
        {found.value === undefined ? (
          <li class="dim">
            {progress.value ||
              'Tries every order in which keys and messages could arrive. What you leave empty comes from explore.ts.'}
          </li>
        ) : (
          <li class={found.value.isSafe ? 'passes' : 'fails'}>
            <b>{headline}</b>{' '}
            {found.value.film && <StepThrough film={found.value.film} title="The run that goes wrong" />}
            {rest.length > 0 && <pre>{rest.join('\n')}</pre>}
          </li>
        )}
      </ul>
    </>
  )
}
