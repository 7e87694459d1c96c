import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { counted } from '../../../../core/text/show.js'
import { Dialog } from '../../../workbench/dialog.js'
import { useAnswer } from '../../../workbench/use-answer.js'
import { useTask } from '../../../workbench/use-task.js'
import type { OpenProject } from '../../open-project.js'
import { ClaimForm } from './claim.js'
import { type DialogProps, timeOf } from './props.js'

export function HandInDialog({ desk, open, close }: DialogProps & { readonly open: OpenProject }): VNode {
  const { account } = desk
  const task = useTask()
  const { id, title, lesson = '' } = open.listing.value
  const standing = useAnswer(() => account.enter().then(() => account.server.call('standing', {})))
  const { now = 0, isGuest, lessons } = standing.answer ?? {}
  const { due, receipts = [] } = lessons?.[lesson] ?? {}
  const latest = useSignal<string | undefined>(undefined)

  async function handIn(): Promise<void> {
    await open.sender.sendOrThrow()
    latest.value = (await account.server.call('handIn', { project: id })).id
    await standing.refresh()
  }

  const failure = task.problem.value && `It has not been handed in. ${task.problem.value}`
  return (
    <Dialog title={`Hand in ${title}`} close={close} problem={failure || standing.problem}>
      <p>The server keeps a copy of this project as it is now. You can hand in again, and the last one counts.</p>
      {due !== undefined && (
        <p class={now > due ? 'danger' : ''}>
          {now > due
            ? `It was due ${timeOf(due)}. You can still hand in, and it is marked late.`
            : `It is due ${timeOf(due)}.`}
        </p>
      )}
      {isGuest ? (
        <ClaimForm desk={desk} isGuest />
      ) : (
        <button class="primary" disabled={task.isBusy} onClick={() => task.run(handIn)}>
          Hand in now
        </button>
      )}
      <div role="status">
        {receipts.length > 0 && <h3>Your receipts</h3>}
        {receipts.map((receipt) => (
          <p key={receipt.id} class={receipt.id === latest.value ? 'receipt new' : 'receipt'}>
            <b>Handed in {timeOf(receipt.at, 'medium')}</b> {receipt.isLate && <span class="danger">Late</span>}
            <small>
              {counted(receipt.files, 'file')}, receipt <code>{receipt.id}</code>
            </small>
          </p>
        ))}
      </div>
    </Dialog>
  )
}
