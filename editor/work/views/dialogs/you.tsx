import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { EDITOR_PATH } from '../../../settings.js'
import { Dialog } from '../../../workbench/dialog.js'
import { INSTRUCTOR } from '../../../project/lesson-work.js'
import { useAnswer } from '../../../workbench/use-answer.js'
import { useTask } from '../../../workbench/use-task.js'
import { noteCodeSeen } from '../../identity.js'
import { ClaimForm } from './claim.js'
import type { DialogProps } from './props.js'

export function YouDialog({ desk, close }: DialogProps): VNode {
  const { account } = desk
  const task = useTask()
  const { answer: standing, problem } = useAnswer(() => account.enter().then(() => account.server.call('standing', {})))
  const isInstructor = account.identity.id === INSTRUCTOR
  const code = account.code.value
  useEffect(() => {
    if (code !== undefined) noteCodeSeen(account.identity)
  }, [code])
  return (
    <Dialog
      title={account.identity.name}
      close={close}
      problem={task.problem.value && `You are still signed in, so that no work is lost. ${task.problem.value}`}
    >
      {standing?.isGuest && <ClaimForm desk={desk} isGuest />}
      <h3>Your personal code</h3>
      {isInstructor ? (
        <p>You have none. The console opens a student's project.</p>
      ) : code === undefined ? (
        <p>{problem} The server gives you a code as soon as it has your work.</p>
      ) : (
        <p class="personal-code">{code}</p>
      )}
      <p hidden={isInstructor}>
        It opens your work on any other device, so write it down and keep it to yourself. There, open the editor and
        choose <i>I have a code</i>.
      </p>
      {standing?.isListed && <ClaimForm desk={desk} isGuest={false} />}
      <h3>On a shared computer</h3>
      <p>Signing out takes your work off this computer. It stays on the server, and only your code opens it again.</p>
      <p class="row">
        <button class="primary" onClick={() => task.run(() => desk.signOut())}>
          Sign out
        </button>
        <a href={`${EDITOR_PATH}?code`}>Sign in with another code</a>
      </p>
    </Dialog>
  )
}
