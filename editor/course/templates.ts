import type { EditorSettings, LessonTemplate } from '../settings.js'

export const lessonTemplates = ({ lessons }: EditorSettings): readonly LessonTemplate[] =>
  lessons.map((lesson) => ({ ...lesson, files: () => Promise.resolve(new Map([['1-flag.ts', '// a lesson\n']])) }))
