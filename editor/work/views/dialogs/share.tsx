import type { VNode } from 'preact'
import { EDITOR_PATH } from '../../../settings.js'
import { Dialog } from '../../../workbench/dialog.js'
import { useTask } from '../../../workbench/use-task.js'
import type { OpenProject } from '../../open-project.js'
import type { DialogProps } from './props.js'

export function ShareDialog({ desk: { account }, open, close }: DialogProps & { readonly open: OpenProject }): VNode {
  const task = useTask()
  const { id, invitation, owner } = open.listing.value
  const share = (isShared: boolean): void =>
    task.run(async () => {
      await open.sender.sendOrThrow()
      await account.list(await account.server.call('share', { project: id, isShared }))
    })

  return (
    <Dialog title="Work with a partner" close={close} problem={task.problem.value}>
      <p>
        {owner === undefined ? '' : `This project is ${owner}'s. `}
        Whoever has its link can read and change this project, and none of your others. You see each other type.
      </p>
      {invitation !== undefined && (
        <p class="row">
          <input
            readOnly
            aria-label="Link for a partner"
            value={`${location.origin}${EDITOR_PATH}?join=${invitation}`}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </p>
      )}
      {owner === undefined && (
        <button class={invitation === undefined ? 'primary' : ''} onClick={() => share(invitation === undefined)}>
          {invitation === undefined ? 'Make a link' : 'Stop sharing'}
        </button>
      )}
    </Dialog>
  )
}
