import { type ReadonlySignal, useSignal } from '@preact/signals'
import { messageOf } from '../../core/text/show.js'

export interface Task {
  readonly isBusy: ReadonlySignal<boolean>
  /** Why the last one failed, if it did. */
  readonly problem: ReadonlySignal<string>
  /** Does nothing while another is under way, so a second press does no harm. */
  run(work: () => unknown): void
}

/** For something that a student asks for, which may take a while and may fail. */
export function useTask(): Task {
  const isBusy = useSignal(false)
  const problem = useSignal('')
  async function attempt(work: () => unknown): Promise<void> {
    isBusy.value = true
    problem.value = ''
    try {
      await work()
    } catch (error) {
      problem.value = messageOf(error)
    }
    isBusy.value = false
  }
  return { isBusy, problem, run: (work) => void (isBusy.peek() || attempt(work)) }
}
