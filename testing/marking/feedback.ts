// A mark in words, for the student who earned it.
import { printableLines } from '../../core/text/show.js'
import { type Mark, mostPoints, pointsIn } from './mark.js'

export const indented = (text: string, by: number): string => text.replace(/^(?=.)/gm, ' '.repeat(by))

/** '1.2 A target'. */
export const titleOf = ({ task }: Pick<Mark, 'task'>): string => `${task.number} ${task.title}`

/** '7/10'. */
export const score = (marks: readonly Mark[]): string => `${pointsIn(marks)}/${mostPoints(marks)}`

/** Each check of a mark, with what went wrong. Only the first `explained` failures are shown in full. */
export function describeMark({ trouble, checks }: Mark, explained = Infinity): string {
  if (trouble !== undefined) return printableLines(`No points (${trouble.name}). ${trouble.message}`.trimEnd())
  const inFull = checks.filter(({ failure }) => failure !== undefined).slice(0, explained)
  const lines = checks.flatMap((check) => {
    const { name, points, passed, isHidden, failure } = check
    const heading = `${passed ? '✓' : '✗'} ${name} (${passed ? points : 0}/${points}${isHidden ? ', hidden' : ''})`
    if (failure === undefined || !inFull.includes(check)) return [heading]
    const diagram = failure.diagram?.text ? `\n\n${failure.diagram.text}` : ''
    return [heading, indented(`${failure.message}${diagram}`.trimEnd(), 4)]
  })
  return printableLines(lines.join('\n'))
}
