import type { VNode } from 'preact'
import { useSignal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { Dialog } from '../../../workbench/dialog.js'
import { useTask } from '../../../workbench/use-task.js'
import type { OpenProject } from '../../open-project.js'
import type { DialogProps } from './props.js'

/** Opening it asks. Asking again keeps the student's place. */
export function HelpDialog({ desk: { account }, open, close }: DialogProps & { readonly open: OpenProject }): VNode {
  const task = useTask()
  const place = useSignal<number | undefined>(undefined)
  async function ask(isWanted: boolean): Promise<void> {
    await open.sender.sendOrThrow()
    place.value = await account.server.call('askForHelp', {
      project: open.listing.peek().id,
      file: open.showing,
      isWanted,
    })
    if (!isWanted) close()
  }
  useEffect(() => task.run(() => ask(true)), [])

  return (
    <Dialog title="Ask for help" close={close} problem={task.problem.value}>
      <p role="status">{place.value !== undefined && <b>You have asked, and are number {place.value} in line.</b>}</p>
      <p>
        Go on working. Your instructor can open this project, run it and type in it. The top bar says when they are
        here.
      </p>
      <p class="row">
        <button class="primary" onClick={close}>
          Back to work
        </button>
        <button onClick={() => task.run(() => ask(false))}>I no longer need help</button>
      </p>
    </Dialog>
  )
}
