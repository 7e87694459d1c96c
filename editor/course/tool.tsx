import { signal } from '@preact/signals'
import { downloadScript } from '../sandbox/downloads.js'
import { lazily, withPart } from '../workbench/later.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'
import './course.css'
import { LessonText } from './lesson-text.js'
import type { Marking } from './marking.js'
import { reportOn } from './reporting.js'

const part = lazily(() => import('./marking.js'))

export function courseTool(bench: Workbench): Tool {
  const { lesson } = bench.opened
  if (lesson === undefined) return {}
  const marking = signal<Marking | undefined>(undefined)
  const report = reportOn(bench)
  void bench.underWay.then(() => Promise.all([part(), downloadScript('course')])).catch(() => {})
  return {
    aside: () => <LessonText bench={bench} name={lesson} />,
    tabs: [
      {
        name: 'Marks',
        view() {
          const View = marking.value?.View
          return View ? <View /> : <p class="empty">Press Check to see your points.</p>
        },
      },
    ],
    check() {
      bench.tab.value = 'Marks'
      bench.markUnderWay()
      withPart(bench, part, ({ Marking }) => (marking.value = new Marking(bench, lesson, report)))
      return true
    },
  }
}
