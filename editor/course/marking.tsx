// Check, for a lesson: it marks each exercise in turn, and shows the marks as they come.
import { type ReadonlySignal, signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { score } from '../../testing/marking/feedback.js'
import { isFull, type Mark, mostPoints } from '../../testing/marking/mark.js'
import { markSection } from '../../testing/marking/mark-section.js'
import type { Score } from '../project/lesson-work.js'
import type { Workbench } from '../workbench/workbench.js'
import { markExercise } from './mark-exercise.js'
import { fetchLesson } from './templates.js'

function scoreOf(mark: Mark): Score {
  const { task, points, trouble, checks } = mark
  const failing = trouble
    ? [`${trouble.name}: ${trouble.message.split('\n', 1)[0]}`.slice(0, 200)]
    : checks.flatMap(({ name, passed }) => (passed ? [] : name.slice(0, 200)))
  return { exercise: task.name, file: task.file, points, most: mostPoints([mark]), failing: failing.slice(0, 5) }
}

export class Marking {
  private readonly marks = signal<readonly Mark[]>([])
  /** What stands above the marks once the marking is over. */
  private readonly verdict: ReadonlySignal<string | undefined>

  constructor(
    private readonly bench: Workbench,
    private readonly lesson: string,
    private readonly report: (scores: readonly Score[]) => void,
  ) {
    this.verdict = bench.verdictOn(
      'check',
      (stopped) => this.markAll(stopped),
      () => 'The check was stopped.',
    )
  }

  private async markAll(stopped: AbortSignal): Promise<string> {
    const { project, opened } = this.bench
    const files = project.files()
    const content = await fetchLesson(this.lesson, opened.student.password)
    for (const name of content.exercises) {
      const mark = await markExercise(content, name, files, stopped)
      this.marks.value = [...this.marks.peek(), mark]
    }
    const marks = this.marks.peek()
    this.report(marks.map(scoreOf))
    return `${score(marks)} points${marks.every(isFull) ? ': full marks. The next lesson is under Projects' : ''}.`
  }

  readonly View = (): VNode => {
    const [marks, verdict] = [this.marks.value, this.verdict.value]
    const isStale = this.bench.isOutOfDate('check')
    const box = useRef<HTMLDivElement>(null)
    // The exercise that is being worked on is the one to read about.
    useEffect(() => {
      const at = marks.findIndex(({ task }) => task.file === this.bench.openFile.peek())
      const section = box.current?.querySelectorAll('section')[at]
      if (verdict !== undefined && section !== undefined) box.current?.scrollTo({ top: section.offsetTop - 8 })
    }, [verdict])
    return (
      <>
        <p class="verdict" aria-busy={verdict === undefined}>
          <b>{verdict ?? `Checking exercise ${marks.length + 1}…`}</b>
          {marks.map((mark) => (
            <span key={mark.task.name} class={isFull(mark) ? 'passed' : 'failed'}>
              {isFull(mark) ? '✓' : '✗'} {mark.task.number}
            </span>
          ))}
          {isStale && verdict !== undefined && <span class="dim">The code has changed since.</span>}
        </p>
        <div
          ref={box}
          class="lesson marks"
          tabIndex={0}
          dangerouslySetInnerHTML={{ __html: marks.map((mark) => markSection(mark).markup).join('') }}
        />
      </>
    )
  }
}
