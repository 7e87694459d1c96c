import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import * as Y from 'yjs'
import { Project } from '../project/project.js'
import type { EditorSettings, LessonTemplate } from '../settings.js'
import type { Opened } from '../workbench/workbench.js'

interface Props {
  readonly settings: EditorSettings
  readonly lessons: readonly LessonTemplate[]
  /** Shows a project. `menus` go in its top bar. */
  readonly children: (opened: Opened, menus: VNode) => VNode
}

export function Workspace({ settings, lessons, children }: Props): VNode | null {
  const opened = useMemo(() => {
    const query = new URLSearchParams(location.search)
    const lesson = lessons.find(({ name }) => name === query.get('lesson'))
    const starter = settings.starters.find(({ id }) => id === query.get('starter')) ?? settings.starters[0]
    const result = signal<Opened | undefined>(undefined)
    void (lesson?.files() ?? Promise.resolve(new Map(Object.entries(starter?.texts ?? {})))).then((files) => {
      const project = new Project(new Y.Doc())
      for (const [path, content] of files) project.write(path, content)
      const title = signal((lesson ?? starter)?.title ?? '')
      result.value = { project, student: { name: query.get('name') ?? 'Player' }, title, lesson: lesson?.name }
    })
    return result
  }, []).value
  return opened ? children(opened, <span class="menus">{opened.title}</span>) : null
}
