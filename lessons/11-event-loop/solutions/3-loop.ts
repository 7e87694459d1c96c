import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import type { Event, Shell, Step } from './runtime'

/** Starts a world in the state `first`. Gives the function that the outside calls with each key and message. */
export function startLoop<S>(step: Step<S>, first: S, shell: Shell<S>): (event: Event) => void {
  const queue: Event[] = []
  let state = first
  let isBusy = false
  let isOver = false

  /** Joins the queue, and works through it unless an earlier call is already doing so. */
  function handle(event: Event): void {
    queue.push(event)
    if (isBusy) return
    isBusy = true
    for (let next = queue.shift(); next !== undefined; next = queue.shift()) if (!isOver) take(next)
    isBusy = false
  }

  function take(event: Event): void {
    const outcome = step(state, event)
    if (E.isLeft(outcome)) {
      isOver = true
      stopClock()
      shell.report(outcome.left)
      return
    }
    state = outcome.right.state
    if (O.isSome(outcome.right.message)) shell.send(outcome.right.message.value)
    shell.draw(outcome.right.state)
  }

  shell.draw(first)
  const stopClock = shell.startClock(() => handle({ type: 'tick' }))
  return handle
}
