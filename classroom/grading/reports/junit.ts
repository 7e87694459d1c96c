import { printable } from '../../../core/text/show.js'
import { describeMark, score, titleOf } from '../../../testing/marking/feedback.js'
import { isFull, type Mark, mostPoints } from '../../../testing/marking/mark.js'
import { type Graded, labelOf } from './graded.js'
import { escapeMarkup } from '../../../core/text/markup.js'

const oneLine = (text: string): string => escapeMarkup(printable(text))

function counts(marks: readonly Mark[]): string {
  const errors = marks.filter(({ trouble }) => trouble !== undefined).length
  const failures = marks.filter((mark) => !isFull(mark)).length - errors
  return `tests="${marks.length}" failures="${failures}" errors="${errors}"`
}

function testCase(submission: string, mark: Mark): readonly string[] {
  const [tag, message] = mark.trouble ? ['error', mark.trouble.name] : ['failure', `${score([mark])} points`]
  return [
    `    <testcase classname="${oneLine(submission)}" name="${oneLine(titleOf(mark))}">`,
    '      <properties>',
    `        <property name="points" value="${mark.points}"/>`,
    `        <property name="max_points" value="${mostPoints([mark])}"/>`,
    '      </properties>',
    ...(isFull(mark) ? [] : [`      <${tag} message="${message}">${escapeMarkup(describeMark(mark))}</${tag}>`]),
    '    </testcase>',
  ]
}

/** What a course site told of a submission, and the notes on it. */
function factsOf({ id, isLate, submitted, notes }: Graded): readonly string[] {
  const facts = [...Object.entries({ id, late: isLate, submitted }), ...notes.map((note) => ['note', note] as const)]
  const lines = facts.flatMap(([name, value]) =>
    value === undefined ? [] : `      <property name="${name}" value="${oneLine(String(value))}"/>`,
  )
  return lines.length === 0 ? [] : ['    <properties>', ...lines, '    </properties>']
}

/** A suite for each submission and a case for each exercise. A failure is a wrong answer; an error is any trouble. */
export function junitXml(graded: readonly Graded[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="teachpack grade" ${counts(graded.flatMap(({ marks }) => marks))}>`,
    ...graded.flatMap((each) => [
      `  <testsuite name="${oneLine(labelOf(each))}" ${counts(each.marks)}>`,
      ...factsOf(each),
      ...each.marks.flatMap((mark) => testCase(labelOf(each), mark)),
      '  </testsuite>',
    ]),
    '</testsuites>\n',
  ].join('\n')
}
