// Asks who is at the editor, and for the class password.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { useTask } from '../../workbench/use-task.js'
import type { Answers } from '../entrance.js'

interface Props {
  /** The student's name, if it is known. Then only the password is asked for. */
  readonly name: string | undefined
  readonly asksPassword: boolean
  readonly hasList: boolean
  readonly problem: string | undefined
  readonly signIn: (answers: Answers) => Promise<void>
}

export function SignIn({ name, asksPassword, hasList, problem, signIn }: Props): VNode {
  const hasCode = useSignal(hasList || new URLSearchParams(location.search).has('code'))
  const task = useTask()
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => form.current?.querySelector('input')?.focus(), [hasCode.value])

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const answers = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Answers
    task.run(() => signIn(answers))
  }

  return (
    <main class="door">
      <form ref={form} onSubmit={submit}>
        <img src="/_teachpack/icon.svg" alt="" width="48" height="48" />
        <h1>{name === undefined ? 'The editor' : `Hello, ${name}`}</h1>
        <p class="refusal" role="alert">
          {task.isBusy.value ? '' : task.problem.value || problem}
        </p>
        {name === undefined && (
          <label key={hasCode.value}>
            {hasCode.value ? 'Your personal code' : 'Your name'}
            <input name={hasCode.value ? 'code' : 'name'} required autocomplete="off" spellcheck={false} />
          </label>
        )}
        {name === undefined && hasCode.value && hasList && (
          <small class="dim">
            Your instructor gives it to you. If you have worked here under your name, choose I have no code, and bring
            that work with you.
          </small>
        )}
        {name === undefined && !hasCode.value && (
          <small class="dim">
            If you have worked on this device before, the same name opens that work. On another, use your code.
          </small>
        )}
        {asksPassword && (
          <label>
            Class password
            <input name="password" type="password" required />
          </label>
        )}
        <button class="primary">Open the editor</button>
        {name === undefined && (
          <button type="button" class="plain" onClick={() => (hasCode.value = !hasCode.value)}>
            {hasCode.value ? 'I have no code' : hasList ? 'I have a code' : 'I have a code from another device'}
          </button>
        )}
      </form>
    </main>
  )
}
