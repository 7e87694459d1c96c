// What the page shows around a project: signing in before it, and the menus above it.
import type { VNode } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import type { EditorSettings } from '../../settings.js'
import type { Opened } from '../../workbench/workbench.js'
import { Entrance, type LessonsFor, type Stage } from '../entrance.js'
import { Dialogs, Menus, useDialog } from './menus.js'
import { SignIn } from './sign-in.js'
import './work.css'

interface Props {
  readonly settings: EditorSettings
  readonly lessonsFor: LessonsFor
  /** Shows a project. `menus` go in its top bar. */
  readonly children: (opened: Opened, menus: VNode) => VNode
}

export function Workspace(props: Props): VNode {
  const entrance = useMemo(() => new Entrance(props.settings, props.lessonsFor), [])
  const stage = entrance.stage.value
  if (stage.is === 'loading') return <p class="notice dim">The editor is loading…</p>
  if (stage.is === 'in') return <Seated {...props} {...stage} />
  const { name, asksPassword, problem } = stage
  return (
    <SignIn
      {...{ name, asksPassword, problem }}
      hasList={props.settings.hasList}
      signIn={(answers) => entrance.signIn(answers)}
    />
  )
}

function Seated({ desk, password, failure, settings, lessons, children }: Props & (Stage & { is: 'in' })): VNode {
  const open = desk.current.value
  const dialog = useDialog()
  const opened = useMemo(
    (): Opened | undefined =>
      open && {
        id: open.listing.peek().id,
        project: open.project,
        student: { name: desk.account.identity.name, password },
        title: open.title,
        lesson: open.listing.peek().lesson,
        keepVersion: () => open.sender.keepVersion(),
        show: (path) => void (open.showing = path),
        report: (report) => open.report(report),
      },
    [open],
  )
  const title = open?.title.value
  useEffect(() => void (document.title = title === undefined ? 'teachpack editor' : `${title} · teachpack`), [title])

  return (
    <>
      {open && opened ? (
        children(opened, <Menus {...{ desk, open, dialog, settings }} />)
      ) : (
        <main class="notice">
          <p role="alert">{failure}</p>
          <p class="row">
            <button class="primary" onClick={() => location.reload()}>
              Try again
            </button>
            <button onClick={() => (dialog.value = 'Projects')}>Projects</button>
          </p>
        </main>
      )}
      {desk.notice.value !== undefined && (
        <p class="toast" role="alert">
          {desk.notice} <button onClick={() => (desk.notice.value = undefined)}>OK</button>
        </p>
      )}
      {dialog.value !== undefined && (
        <Dialogs name={dialog.value} close={() => (dialog.value = undefined)} {...{ desk, settings, lessons }} />
      )}
    </>
  )
}
