import { computed, signal } from '@preact/signals'
import { lazily, withPart } from '../workbench/later.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'
import type { TestRun } from './test-run.js'

const part = lazily(() => import('./test-run.js'))

const isTestFile = (path: string): boolean => /\.(test|spec)\.m?[jt]s$/i.test(path)

export function testsTool(bench: Workbench): Tool {
  const paths = computed(() => bench.project.paths.value.filter(isTestFile))
  const latest = signal<TestRun | undefined>(undefined)

  function start(chosen: readonly string[]): boolean {
    if (chosen.length === 0) return false
    bench.tab.value = 'Tests'
    bench.markUnderWay()
    withPart(bench, part, ({ TestRun }) => (latest.value = new TestRun(bench, chosen)))
    return true
  }

  return {
    run: () => start([bench.openFile.peek() ?? ''].filter(isTestFile)),
    // In a lesson, Check is for the marks.
    check: () => bench.opened.lesson === undefined && start(paths.peek()),
    tabs: [
      {
        name: 'Tests',
        view() {
          const View = latest.value?.View
          const again = <button onClick={() => start(paths.peek())}>Test all</button>
          if (paths.value.length === 0) return undefined
          return View ? <View again={again} /> : <p class="verdict">{again}</p>
        },
      },
    ],
  }
}
