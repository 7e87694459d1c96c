// Publish: puts the game that Run would run on the class server, and lists the student's games there.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { describeProblems, ProblemError } from '../../compile/problem.js'
import { nameKey, tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed } from '../../core/text/show.js'
import { pathTo } from '../../core/wire/address.js'
import { MEGABYTE, TITLE_LENGTH, tooLarge } from '../project/calls.js'
import { type Entries, GALLERY_PATH, replacingWords, whyUnpublishable } from '../project/publishing.js'
import { sentFrom } from '../project/sent-files.js'
import type { Server } from '../project/server.js'
import { targetFor } from '../running/target.js'
import { type Files, PROTOTYPE_FILE } from '../settings.js'
import { Dialog } from '../workbench/dialog.js'
import { useAnswer } from '../workbench/use-answer.js'
import { useTask } from '../workbench/use-task.js'
import { recall, remember } from '../../world/browser/storage.js'
import { coverOf } from './cover.js'
import { OwnGame } from './own-game.js'

export interface PublishProps {
  readonly account: { readonly server: Server; readonly projectMegabytes: number; enter(): Promise<void> }
  readonly project: { readonly id: string; readonly title: string; readonly files: Files; readonly showing: string }
  readonly close: () => void
}

export function PublishDialog({ account, project, close }: PublishProps): VNode {
  const { server, projectMegabytes } = account
  const { files, showing } = project
  const task = useTask()
  const target = PROTOTYPE_FILE.test(showing) ? undefined : targetFor(files, showing)
  const entries: Entries = { world: target?.world, universe: target?.universe, bot: target?.universe && target.bot }
  const why = whyUnpublishable({ ...target, prototype: [...files.keys()].find((path) => PROTOTYPE_FILE.test(path)) })
  const titleKey = `published.${project.id}.${target?.name}`
  const title = useSignal(
    recall('localStorage', titleKey) ??
      `${project.title} ${target?.name.replace(/\.\w+$/, '') ?? ''}`.slice(0, TITLE_LENGTH).trim(),
  )
  const news = useSignal('')
  const own = useAnswer(() => account.enter().then(() => server.call('games', {})))
  const { games = [], origin = location.origin } = own.answer ?? {}
  const earlier = games.find((game) => nameKey(game.title) === nameKey(title.value))

  async function publish(): Promise<void> {
    news.value = ''
    const sent = sentFrom(files)
    if (tidyName(title.value) === '') throw new PlainError('Give the game a title.')
    if (JSON.stringify(sent).length > projectMegabytes * MEGABYTE * 1.4) throw tooLarge(projectMegabytes)
    const cover = await coverOf(files, entries.world, entries.universe).catch(() => undefined)
    await account.enter()
    const answer = await server.call('publish', { title: tidyName(title.value), entries, files: sent, cover })
    if ('problems' in answer) throw new ProblemError(answer.problems)
    remember('localStorage', titleKey, answer.game.title)
    await own.refresh()
    const ended = answer.replaced && replacingWords(answer.replaced.rooms, 'did')
    news.value = [`Published. ${ended ?? ''}`, describeProblems(answer.remarks)].join('\n').trim()
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    task.run(publish)
  }

  return (
    <Dialog title="Publish a game" isWide close={close} problem={task.problem.value || own.problem}>
      {why === undefined ? (
        <form class="publish" onSubmit={submit}>
          <p>
            This puts{' '}
            {listed(
              Object.values(entries).flatMap((path) => path ?? []),
              'and',
            )}{' '}
            on the class server, where your class can play. Its picture in the{' '}
            <a href={GALLERY_PATH} target="_blank">
              gallery
            </a>{' '}
            is what Run is showing.
          </p>
          <p class="row">
            <input
              aria-label="Title"
              required
              maxLength={TITLE_LENGTH}
              value={title}
              onInput={({ currentTarget }) => (title.value = currentTarget.value)}
            />
            <button class="primary" disabled={task.isBusy}>
              {task.isBusy.value ? 'Publishing…' : earlier === undefined ? 'Publish' : 'Publish again'}
            </button>
          </p>
          {earlier && news.value === '' && (
            <p class="dim">
              It replaces your game of this title, at the same link. {replacingWords(earlier.rooms, 'will')}
            </p>
          )}
        </form>
      ) : (
        <p>{why}</p>
      )}
      <pre class="published" role="status">
        {news}
      </pre>
      {games.length > 0 && <h3>Your games</h3>}
      {games.map((game, at) => (
        <OwnGame
          key={`${game.name} ${game.at}`}
          {...{ game, server }}
          link={origin + pathTo(game.name)}
          isOpen={at === 0}
          remove={() =>
            task.run(() =>
              server
                .call('unpublish', { game: game.name })
                .then(own.refresh)
                .then(() => (news.value = '')),
            )
          }
        />
      ))}
    </Dialog>
  )
}
