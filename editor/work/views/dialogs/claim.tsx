// Joins work that was begun under a name to the student's place on the class list.
import type { VNode } from 'preact'
import { useTask } from '../../../workbench/use-task.js'
import type { Desk } from '../../desk.js'

export function ClaimForm({ desk, isGuest }: { readonly desk: Desk; readonly isGuest: boolean }): VNode {
  const task = useTask()
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const code = new FormData(event.currentTarget as HTMLFormElement).get('code') as string
    task.run(() => desk.claim(code))
  }
  return (
    <form onSubmit={submit}>
      <h3>{isGuest ? 'You are not signed in to the class yet' : 'Work from before the class list'}</h3>
      <p>
        {isGuest
          ? 'Type the code that your instructor gave you. All your work comes with you.'
          : 'If you worked here under your name, type the personal code that you had then.'}
      </p>
      <p class="row">
        <input name="code" aria-label={isGuest ? 'Sign-in code' : 'Earlier code'} required autocomplete="off" />
        <button class={isGuest ? 'primary' : ''}>Claim my work</button>
      </p>
      <p class="danger" role="alert">
        {task.problem}
      </p>
    </form>
  )
}
