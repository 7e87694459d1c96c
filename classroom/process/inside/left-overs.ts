// What a handler leaves behind runs after its step is over: a timer, or the rest of an async function. This traces each
// back to its room and its handler, and makes a report of what would have ended the process.
import { syncBuiltinESMExports } from 'node:module'
import { promiseHooks } from 'node:v8'
import { messageOf } from '../../../core/text/show.js'
import type { Report } from '../../../universe/room/reports.js'
import type { Task } from '../../../universe/room/task.js'
import { clauseOf } from '../death.js'
import type { Minding } from './minding.js'

type Callback = (...args: unknown[]) => unknown

/** Whatever a step did besides giving its answer was done when it was first taken. */
const isRepeat = ({ doing }: Task): boolean => doing === 'replay' || doing === 'view'

export function catchLeftOvers(minding: Minding, report: (report: Report) => void): void {
  function complain(task: Task | undefined, what: string, error: unknown): void {
    if (task !== undefined && isRepeat(task)) return
    const clause = task === undefined ? '' : clauseOf(task)
    const message = `${task === undefined ? 'The game' : `${clause}: the function`} left behind ${what}: ${messageOf(error)}\nThe state is unchanged.`
    const fault = {
      blame: 'program',
      clause,
      message,
      stack: error instanceof Error ? (error.stack ?? '') : '',
    } as const
    report({ type: 'fault', room: task?.room, world: task?.world, text: message, fault })
  }

  const leftBy = (task: Task): Task => (task.isLeftOver ? task : { ...task, isLeftOver: true })

  for (const name of ['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask'] as const) {
    const schedule = globalThis[name] as (callback: unknown, ...rest: unknown[]) => unknown
    function traced(callback: unknown, ...rest: unknown[]): unknown {
      const task = minding.current()
      if (task === undefined || typeof callback !== 'function') return schedule(callback, ...rest)
      const timer = schedule(
        (...args: unknown[]) => {
          try {
            if (isRepeat(task)) return stop()
            minding.mind(leftBy(task), () => (callback as Callback)(...args))
          } catch (error) {
            stop()
            complain(task, 'a timer that threw an error', error)
          }
        },
        ...rest,
      )
      const stop = (): void => (name === 'setInterval' ? clearInterval(timer as NodeJS.Timeout) : undefined)
      return timer
    }
    Object.assign(globalThis, { [name]: Object.defineProperties(traced, Object.getOwnPropertyDescriptors(schedule)) })
  }

  const makers = new WeakMap<object, Task>()
  promiseHooks.createHook({
    init(promise) {
      const task = minding.current()
      if (task !== undefined) makers.set(promise, leftBy(task))
    },
    before: (promise) => makers.has(promise) && minding.turnTo(makers.get(promise)),
    after: (promise) => makers.has(promise) && minding.turnTo(undefined),
  })

  process.on('unhandledRejection', (error, promise) =>
    complain(makers.get(promise), 'a promise that was rejected', error),
  )
  process.on('uncaughtException', (error) => complain(undefined, 'something that threw an error', error))
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ''}) would end every room of this game. To end one room, use stopWhen.`)
  }
  syncBuiltinESMExports()
}
