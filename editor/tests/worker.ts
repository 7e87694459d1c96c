// Runs one file of a student's tests.
import { startTests, type Task, type VitestRunner } from '@vitest/runner'
import * as E from 'fp-ts/lib/Either.js'
import { DEFAULT_GUARD_SECONDS, guardLoops } from '../../core/program/guard.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { printableLines } from '../../core/text/show.js'
import { listenForRuns } from '../../testing/simulate/announce.js'
import { filmOf } from '../../testing/simulate/film.js'
import { locateWith } from '../../testing/simulate/locate.js'
import type { Run } from '../../testing/simulate/result.js'
import { keepDifferencesWith } from '../../testing/vitest/difference.js'
import { prepareEachTest, TEST_MILLISECONDS } from '../../testing/vitest/set-up.js'
import { packBytes } from '../../world/image/values/raster.js'
import { allLibraries } from '../inside/all-libraries.js'
import { located, runParcel } from '../inside/load.js'
import { serve } from '../inside/serve.js'
import { hearConsole } from '../panel/hear-console.js'
import { Printout } from '../panel/printout.js'
import type { TestResult, TestsCalls, TestsEditor } from './calls.js'
import { vitest } from './vitest.js'

const CONFIG = {
  root: '/',
  setupFiles: [],
  allowOnly: true,
  sequence: { seed: 1, hooks: 'stack' },
  maxConcurrency: 1,
  testTimeout: TEST_MILLISECONDS,
  hookTimeout: TEST_MILLISECONDS,
  tags: [],
} as unknown as VitestRunner['config']

const MOST_FILMS = 5

/** vitest takes a worker for a terminal. */
// oxlint-disable-next-line no-control-regex
const COLOURS = /\x1b\[\d+m/g

/** What a test leaves behind it. */
interface Traces {
  readonly printout: Printout
  run?: () => Run
  difference?: string
}

const tasksIn = (task: Task): readonly Task[] => [task, ...('tasks' in task ? task.tasks.flatMap(tasksIn) : [])]
const isTest = ({ type }: Task): boolean => type === 'test'
const nameOf = ({ suite, name }: Task): string => (suite === undefined ? name : `${nameOf(suite)} > ${name}`)

serve<TestsEditor, TestsCalls>((editor) => ({
  async run(parcel) {
    const traces = new Map<Task, Traces>()
    let current: Traces = { printout: new Printout() }
    hearConsole(console, (line) => current.printout.add(line), { only: true })
    listenForRuns((run) => (current.run = run))
    keepDifferencesWith((png) => ((current.difference = btoa(packBytes(png))), 'below.'))
    locateWith(located)
    guardLoops(DEFAULT_GUARD_SECONDS)

    const [file] = await startTests([parcel.entry], {
      config: CONFIG,
      importFile() {
        prepareEachTest(vitest)
        runParcel(parcel, { ...allLibraries, vitest }, editor)
      },
      onBeforeTryTask(test) {
        const tests = tasksIn(test.file).filter(isTest)
        void editor.began.asEvent(nameOf(test), tests.indexOf(test), tests.length)
        traces.set(test, (current = { printout: new Printout() }))
      },
    })

    let films = 0
    function resultOf(task: Task): TestResult {
      const { printout, run, difference } = traces.get(task) ?? {}
      const [error] = task.result?.errors ?? []
      const state = error !== undefined ? 'fails' : task.result?.state === 'pass' ? 'passes' : 'skipped'
      const result = { name: nameOf(task), state, printed: printout?.lines() ?? [] } as const
      if (error === undefined) return result
      const film =
        run && films++ < MOST_FILMS
          ? E.getOrElseW(() => undefined)(E.tryCatch(() => filmOf(run(), 40).film, String))
          : undefined
      const message = printableLines(
        [error.message, ...(difference === undefined && error.diff ? [error.diff] : [])]
          .join('\n\n')
          .replace(COLOURS, ''),
      )
      return { ...result, message, place: studentPlaceIn(error.stack ?? ''), difference, film }
    }
    return (file === undefined ? [] : tasksIn(file))
      .filter((task) => isTest(task) || task.result?.errors?.length)
      .map(resultOf)
  },
}))
