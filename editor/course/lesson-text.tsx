// A lesson's text, beside the code.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { listed } from '../../core/text/show.js'
import { type LessonContent, LESSONS_PATH } from '../settings.js'
import { useTask } from '../workbench/use-task.js'
import type { Workbench } from '../workbench/workbench.js'
import { filesFrom } from '../project/sent-files.js'
import { fetchLesson } from './templates.js'

export function LessonText({ bench, name }: { readonly bench: Workbench; readonly name: string }): VNode {
  const content = useSignal<LessonContent | undefined>(undefined)
  const isShown = useSignal(true)
  const task = useTask()
  const load = (): void =>
    task.run(async () => (content.value = await fetchLesson(name, bench.opened.student.password)))
  useEffect(load, [])

  const { project } = bench
  const missing = [...filesFrom(content.value?.files ?? {})].filter(([path]) => !project.paths.value.includes(path))
  const putBack = (): void => missing.forEach(([path, starter]) => project.write(path, starter))

  /** A file's name opens the file, and a link opens beside the editor. */
  function follow({ target }: MouseEvent): void {
    const element = target as HTMLElement
    element.closest('a:not([href^="#"])')?.setAttribute('target', '_blank')
    const named = element.closest('code')?.textContent ?? ''
    if (project.paths.peek().includes(named)) bench.open(named)
  }

  return (
    <aside class={isShown.value ? 'reading' : 'reading folded'} aria-label="Lesson">
      <link rel="stylesheet" href={`${LESSONS_PATH}/course.css`} />
      <button class="fold" aria-expanded={isShown.value} onClick={() => (isShown.value = !isShown.value)}>
        {isShown.value ? 'Hide the lesson' : 'Show the lesson'}
      </button>
      {task.problem.value !== '' && (
        <p class="offer" role="alert">
          {task.problem} <button onClick={load}>Try again</button>
        </p>
      )}
      {missing.length > 0 && (
        <p class="offer">
          This lesson came with{' '}
          {listed(
            missing.map(([path]) => path),
            'and',
          )}
          . <button onClick={putBack}>Put back</button>
        </p>
      )}
      <div
        class="lesson"
        tabIndex={0}
        onClick={follow}
        dangerouslySetInnerHTML={{ __html: content.value?.markup ?? '' }}
      />
    </aside>
  )
}
