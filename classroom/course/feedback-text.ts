// What the terminal says of a failed check, as part of a page.
import { diffArrays } from 'diff'
import { printableLines } from '../../core/text/show.js'
import { html, type Html } from '../site/html.js'

/** The two lines in which a check sets one value against another. */
const COMPARISON = /^(Expected +)(.*)\n(Got +)(.*)$/m

/** A message, with the words marked in which what came differs from what was expected. */
export function messageBlock(message: string): Html {
  const text = printableLines(message)
  const match = COMPARISON.exec(text)
  if (match === null) return html`<pre>${lines(text)}</pre>`
  const [both, expectedLabel, expected = '', gotLabel, got = ''] = match
  const [wanted, found] = marked(expected, got)
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + both.length)]
  return html`<pre>
${lines(before)}<b>${expectedLabel}</b>${wanted}${'\n'}<b>${gotLabel}</b>${found}${lines(after)}</pre>`
}

/** An indented line is quoted code or part of a diagram. Unlike a sentence, it must not be wrapped. */
const lines = (text: string): readonly Html[] =>
  text.split(/^/m).map((line) => (line.startsWith(' ') ? html`<span class="drawn">${line}</span>` : html`${line}`))

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}\d_]+|./gu) ?? []

/** Two texts with their differences marked. If they have little in common, marks would not help, and there are none. */
function marked(expected: string, got: string): readonly [Html, Html] {
  const [wanted, found] = [wordsIn(expected), wordsIn(got)]
  const changes = diffArrays(wanted, found, { maxEditLength: Math.floor((wanted.length + found.length) / 3) })
  if (changes === undefined) return [html`${expected}`, html`${got}`]
  const side = (own: 'removed' | 'added'): Html =>
    html`${changes.map((change) => {
      const words = change.value.join('')
      if (change[own]) return html`<mark class="${own}">${words}</mark>`
      return html`${change.added || change.removed ? '' : words}`
    })}`
  return [side('removed'), side('added')]
}
