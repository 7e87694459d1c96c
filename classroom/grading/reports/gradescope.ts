import { printable } from '../../../core/text/show.js'
import { describeMark, score } from '../../../testing/marking/feedback.js'
import { isFull, mostPoints, pointsIn } from '../../../testing/marking/mark.js'
import type { Graded } from './graded.js'

/** Gradescope's results.json, with an entry for each exercise. Its output is text, which Gradescope shows as it is. */
export function gradescopeJson({ marks, notes }: Graded): string {
  const results = {
    score: pointsIn(marks),
    output: [`${score(marks)} points.`, ...notes.map(printable)].join('\n'),
    output_format: 'text',
    stdout_visibility: 'hidden',
    tests: marks.map((mark) => ({
      name: mark.task.title,
      number: mark.task.number,
      score: mark.points,
      max_score: mostPoints([mark]),
      status: isFull(mark) ? 'passed' : 'failed',
      output: describeMark(mark),
      output_format: 'text',
      visibility: 'visible',
    })),
  }
  return `${JSON.stringify(results, null, 2)}\n`
}
