import type { EditorSettings, LessonTemplate } from '../../../settings.js'
import type { Desk } from '../../desk.js'

export interface DialogProps {
  readonly desk: Desk
  readonly settings: EditorSettings
  readonly lessons: readonly LessonTemplate[]
  readonly close: () => void
}

export const timeOf = (time: number, timeStyle: 'short' | 'medium' = 'short'): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle })
