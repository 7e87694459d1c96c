// Runs one exercise's checks on a student's exports, in the same thread as their code.
import { describeCall } from '../../core/program/call.js'
import { describePlace, studentPlaceIn } from '../../core/program/place.js'
import type { Check, Exercise } from '../checks/exercise.js'
import { explain } from './explain.js'
import { outOfTime } from './limits.js'
import type { Failure, Outcome } from './outcome.js'

type Exports = Readonly<Record<string, unknown>>

/** What differs between the grader's process and the editor's worker. */
export interface Setting {
  /** The name of the student's file. */
  readonly file: string
  readonly seconds: number
  /** The milliseconds that have been used. */
  readonly clock: () => number
  /** Gives the outcome to whoever asked, and ends the work. */
  readonly send: (outcome: Outcome) => never
}

export interface Examiner {
  /** Ends the work with this outcome, unless the time is up. */
  readonly answer: (outcome: Outcome) => never
  /** The guard's clock. The limit is on the whole exercise, so it is kept here, and the guard only says where the code is. */
  readonly readClock: () => number
  /** Takes what the student's code prints. */
  readonly print: (output: string) => void
  /** `parts` are the exercise, and after it any hidden part. */
  readonly examine: (parts: readonly Exercise<unknown>[], exports: Exports) => Promise<never>
}

const MOST_OUTPUT = 1_000_000
const OUTPUT_KEPT = 2000

const HIDDEN = 'It happened in a hidden check.'

/** While it is marked, a program that saves a picture goes on as if it had. */
export const SAVING_NOTHING = { saveImage: (): boolean => true, saveSvgImage: (): boolean => true }

export function makeExaminer({ file, seconds, clock, send: deliver }: Setting): Examiner {
  let printed = ''
  let printedLength = 0
  /** Once the hidden checks begin, nothing that the student's code says may leave: it could tell what they ask. */
  let isHiding = false
  let checkName: string | undefined

  const isLate = (): boolean => clock() > seconds * 1000
  const send = (outcome: Outcome): never => deliver({ ...outcome, printed })

  function answer(outcome: Outcome): never {
    if (isLate()) return send(outOfTime(seconds, isHiding ? [HIDDEN] : []))
    return send(isHiding && 'trouble' in outcome ? { ...outcome, message: HIDDEN } : outcome)
  }

  function readClock(): number {
    if (!isLate()) return clock()
    if (isHiding) return send(outOfTime(seconds, [HIDDEN]))
    const check = checkName === undefined ? [] : [`It happened in the check "${checkName}".`]
    return send(outOfTime(seconds, [...check, ...describeWhereabouts()]))
  }

  function print(output: string): void {
    if (!isHiding) printed += output.slice(0, OUTPUT_KEPT - printed.length)
    printedLength += output.length
    if (printedLength > MOST_OUTPUT)
      answer({ trouble: 'output limit', message: `It printed more than ${MOST_OUTPUT} characters.` })
  }

  async function attempt(check: Check<unknown>, exports: Exports): Promise<Failure | null> {
    checkName = check.name
    try {
      await check.run(insisting(exports, file))
      return null
    } catch (error) {
      return isHiding ? { message: '' } : explain(error)
    }
  }

  async function examine(parts: readonly Exercise<unknown>[], exports: Exports): Promise<never> {
    const failures: (Failure | null)[] = []
    for (const [at, { checks }] of parts.entries()) {
      isHiding = at > 0
      for (const check of checks) failures.push(await attempt(check, exports))
    }
    return answer({ failures })
  }

  return { answer, readClock, print, examine }
}

/** The student's exports. Asking for one that is not there says so, where `undefined` would puzzle them. */
const insisting = (exports: Exports, file: string): Exports =>
  new Proxy(exports, {
    get(_, name: string) {
      if (Object.hasOwn(exports, name)) return exports[name]
      throw new Error(`${file} should export ${name === 'default' ? 'its program, after "export default"' : name}.`)
    },
  })

/** What the student's code is doing at this moment: the call that is being made, and the line of its longest loop. */
function describeWhereabouts(): readonly string[] {
  const { call, stack = '' } = globalThis.__guard?.whereabouts() ?? {}
  const place = studentPlaceIn(stack)
  return [...(call === undefined ? [] : [describeCall(call)]), ...(place === undefined ? [] : [describePlace(place)])]
}
