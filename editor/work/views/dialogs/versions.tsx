// Earlier versions of the open project, each with how it differs from the project as it is now.
import { useSignal } from '@preact/signals'
import { diffLines } from 'diff'
import { fromBase64 } from 'lib0/buffer'
import { equalFlat } from 'lib0/array'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { messageOf } from '../../../../core/text/show.js'
import type { Version } from '../../../project/calls.js'
import { docFrom, filesOf } from '../../../project/document.js'
import type { Files } from '../../../settings.js'
import { Dialog } from '../../../workbench/dialog.js'
import { useTask } from '../../../workbench/use-task.js'
import type { OpenProject } from '../../open-project.js'
import { type DialogProps, timeOf } from './props.js'

export function VersionsDialog({
  desk: { account },
  open,
  close,
}: DialogProps & { readonly open: OpenProject }): VNode {
  const task = useTask()
  const problem = useSignal('')
  const versions = useSignal<readonly Version[]>([])
  const chosen = useSignal<number | undefined>(undefined)
  const shown = useSignal<{ readonly at: number; readonly files: Files } | undefined>(undefined)
  const project = open.listing.value.id

  async function choose(at: number): Promise<void> {
    chosen.value = at
    try {
      const files = filesOf(docFrom([fromBase64(await account.server.call('version', { project, at }))]))
      if (chosen.peek() === at) [shown.value, problem.value] = [{ at, files }, '']
    } catch (error) {
      problem.value = messageOf(error)
    }
  }
  useEffect(
    () =>
      task.run(async () => {
        await open.sender.send()
        versions.value = (await account.server.call('versions', { project })).toReversed()
        const first = versions.value[1] ?? versions.value[0]
        if (first !== undefined) await choose(first.at)
      }),
    [],
  )

  // What is replaced must be a version first.
  const restore = (files: Files): void =>
    task.run(async () => {
      await open.sender.sendOrThrow()
      open.sender.keepVersion()
      open.project.replace(files)
      open.sender.keepVersion()
      close()
    })

  const version = shown.value?.at === chosen.value ? shown.value : undefined
  return (
    <Dialog title="Earlier versions" isWide close={close} problem={task.problem.value || problem.value}>
      <div class="versions">
        <select
          size={12}
          aria-label="Version"
          value={chosen.value}
          onChange={({ currentTarget }) => void choose(Number(currentTarget.value))}
        >
          {versions.value.map(({ at }, place) => (
            <option key={at} value={at}>
              {timeOf(at, 'medium')}
              {place === 0 ? ' (latest)' : ''}
            </option>
          ))}
        </select>
        <div class="differences" tabIndex={0} role="region" aria-label="What restoring would change">
          {version && <Differences now={open.project.snapshot.value} was={version.files} />}
        </div>
      </div>
      <p class="row">
        <button class="primary" disabled={version === undefined} onClick={() => version && restore(version.files)}>
          Restore this version
        </button>
        <span class="dim">Green lines come back, and red lines go. What you have now is kept as a version.</span>
      </p>
    </Dialog>
  )
}

type Content = string | Uint8Array | undefined

const isSame = (one: Content, other: Content): boolean =>
  one === other || (one instanceof Uint8Array && other instanceof Uint8Array && equalFlat(one, other))

function Differences({ now, was }: { readonly now: Files; readonly was: Files }): VNode {
  const paths = [...new Set([...was.keys(), ...now.keys()])].filter((path) => !isSame(now.get(path), was.get(path)))
  if (paths.length === 0) return <p class="dim">This is the same as what you have now.</p>
  return (
    <>
      {paths.toSorted().map((path) => (
        <section key={path}>
          <h4>
            {path} {!was.has(path) ? 'goes' : !now.has(path) ? 'comes back' : 'changes'}
          </h4>
          <Lines now={now.get(path) ?? ''} was={was.get(path) ?? ''} />
        </section>
      ))}
    </>
  )
}

const LINES_AROUND = 3

function Lines({ now, was }: { readonly now: Content; readonly was: Content }): VNode | null {
  if (typeof now !== 'string' || typeof was !== 'string') return null
  const parts = diffLines(now, was, { timeout: 500, ignoreNewlineAtEof: true }) ?? [
    { added: true, removed: false, value: was },
  ]
  return (
    <pre>
      {parts.map(({ added, removed, value }) => {
        if (added || removed) return added ? <ins>{value}</ins> : <del>{value}</del>
        const lines = value.split(/(?<=\n)/)
        return lines.length <= 2 * LINES_AROUND + 1
          ? value
          : [...lines.slice(0, LINES_AROUND), '⋮\n', ...lines.slice(-LINES_AROUND)].join('')
      })}
    </pre>
  )
}
