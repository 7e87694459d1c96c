import { fileNameOf } from '../../../core/text/file-names.js'
import type { Mark } from '../../../testing/marking/mark.js'
import type { Student } from '../submissions.js'
import type { Task } from '../tasks.js'

/** One submission with its marks. Every submission of a run has marks for the same exercises, in the same order. */
export interface Graded extends Student {
  /** Students choose much of every message, and their names: each report must keep them as plain text. */
  readonly marks: readonly Mark<Task>[]
  readonly notes: readonly string[]
}

/** 'Ana Field (11)': two students may have one name. */
export const labelOf = ({ name, id }: Student): string => (id === undefined || id === name ? name : `${name} (${id})`)

/** The same, as the name of a file. However long the name is, the id is kept. */
export const fileLabelOf = ({ name, id }: Student): string =>
  labelOf({ name: fileNameOf(name), id: id && fileNameOf(id) })

/** What an instructor should know of a submission beyond its points: '1.1, 1.2: missing file'. */
export function remarksOn({ marks, notes }: Graded): readonly string[] {
  const troubles = new Set(marks.flatMap(({ trouble }) => trouble?.name ?? []))
  const numbersWith = (name: string): string[] =>
    marks.filter(({ trouble }) => trouble?.name === name).map(({ task }) => task.number)
  return [...[...troubles].map((name) => `${numbersWith(name).join(', ')}: ${name}`), ...notes]
}
