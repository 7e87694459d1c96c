// After each run, the project's examples are judged.
import { effect, signal, untracked } from '@preact/signals'
import { messageOf } from '../../core/text/show.js'
import { describeTally, hasExamples } from '../../testing/marking/own-examples.js'
import type { Launcher } from '../running/launcher.js'
import { textsIn } from '../settings.js'
import { lazily } from '../workbench/later.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'
import { resultsByLines } from './by-lines.js'
import type { Result } from './calls.js'

const part = lazily(() => import('./judge.js'))

export function examplesTool(bench: Workbench, launcher: Launcher): Tool {
  const results = signal<readonly Result[]>([])
  /** There is none while the project has no examples. */
  const verdict = signal<string | undefined>(undefined)
  const List = signal<Awaited<ReturnType<typeof part>>['ExampleList'] | undefined>(undefined)

  async function judge(): Promise<void> {
    const files = bench.project.files()
    const paths = [...textsIn(files)].filter(([path, text]) => hasExamples(path, text)).map(([path]) => path)
    const activity = bench.begin('examples')
    results.value = []
    bench.report('examples', [])
    verdict.value = paths.length === 0 ? undefined : 'Trying the examples…'
    if (paths.length === 0) return activity.abort()
    let words = 'The examples were stopped.'
    activity.signal.addEventListener('abort', () => (verdict.value = words))
    try {
      const { judgeAll, ExampleList } = await part()
      const found = await judgeAll(files, paths, activity.signal)
      const passed = found.results.filter(({ failure }) => failure === undefined).length
      const tally = found.results.length === 0 ? [] : [describeTally(passed, found.results.length)]
      words = [...tally, ...(found.problems.length > 0 ? ['Some could not be tried: see under the code.'] : [])].join(
        ' ',
      )
      ;[List.value, results.value] = [ExampleList, found.results]
      bench.report('examples', found.problems)
      if (passed < found.results.length && bench.tab.peek() === 'Steps') bench.tab.value = 'Examples'
    } catch (error) {
      words = messageOf(error)
    }
    bench.news.value = words
    activity.abort()
  }

  bench.closed.addEventListener(
    'abort',
    effect(() => {
      if (launcher.presses.value > 0) void untracked(judge)
    }),
  )
  return {
    extension: (path) => resultsByLines(path, results),
    check() {
      void judge()
      if (verdict.peek() !== undefined) bench.tab.value = 'Examples'
      return verdict.peek() !== undefined
    },
    tabs: [
      {
        name: 'Examples',
        view: () =>
          verdict.value === undefined ? undefined : (
            <>
              <p class="verdict">
                <b>{verdict}</b>
              </p>
              {List.value && <List.value bench={bench} results={results.value} />}
            </>
          ),
      },
    ],
  }
}
