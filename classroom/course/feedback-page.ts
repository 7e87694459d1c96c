// The marks of a lesson as a page that needs no server, with the pictures that a terminal cannot show.
import { readFileSync } from 'node:fs'
import { printableLines } from '../../core/text/show.js'
import { inPackage } from '../../compile/node/installation.js'
import { html, type Html } from '../site/html.js'
import { score, titleOf } from '../../testing/marking/feedback.js'
import { isFull, type Mark } from '../../testing/marking/mark.js'
import { type Piece, piecesOf } from '../../testing/marking/message-pieces.js'

/** The style of lessons and of feedback, to go after the site's own. */
export const courseStyle = (): string => readFileSync(inPackage('classroom/course/course.css'), 'utf8')

/** As an <img>, a picture can run no script, whatever the student's code put in it. */
function figure(caption: string, svg: string | undefined): Html | false {
  if (svg === undefined) return false
  const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <span class="picture"><img alt="${caption}" src="${source}" /></span>
  </figure>`
}

function piece({ text, kind }: Piece): Html {
  if (kind === undefined) return html`${text}`
  if (kind === 'label') return html`<b>${text}</b>`
  return kind === 'drawn' ? html`<span class="drawn">${text}</span>` : html`<mark class="${kind}">${text}</mark>`
}

const messageBlock = (message: string): Html => html`<pre>${piecesOf(message).map(piece)}</pre>`

function checkItem({ name, points, passed, failure }: Mark['checks'][number]): Html {
  const explanation =
    failure &&
    html`${messageBlock(failure.message)}
      <div class="figures">
        ${figure('Expected', failure.expected)} ${figure('Got', failure.actual)}
        ${figure('What happened', failure.diagram?.svg)}
      </div>`
  return html`<p class="${passed ? 'passed' : 'failed'}">
      ${passed ? '✓' : '✗'} ${name} <span class="dim">${passed ? points : 0}/${points}</span>
    </p>
    ${explanation}`
}

const printed = (mark: Mark): Html | false =>
  mark.printed !== '' &&
  html`<p class="dim">It printed:</p>
    <pre>${printableLines(mark.printed.trimEnd())}</pre>`

const section = (mark: Mark): Html =>
  html`<section class="exercise">
    <h2>
      ${titleOf(mark)} <code>${mark.task.file}</code>
      <span class="score ${isFull(mark) ? 'passed' : 'failed'}">${score([mark])}</span>
    </h2>
    ${mark.trouble ? messageBlock(mark.trouble.message) : mark.checks.map(checkItem)} ${printed(mark)}
  </section>`

/** While the lesson is being watched, the page reloads whenever the student comes back to it. */
export function feedbackPage(heading: string, marks: readonly Mark[], isWatching: boolean): string {
  const style = `<style>${readFileSync(inPackage('classroom/site/site.css'), 'utf8')}${courseStyle()}</style>`
  const reload = '<script>addEventListener("focus", () => location.reload())</script>'
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${score(marks)} · ${heading}</title>
      ${{ markup: style + (isWatching ? reload : '') }}
      <main class="lesson">
        <h1>${heading} <span class="score">${score(marks)}</span></h1>
        ${marks.map(section)}
      </main>
    </html>`.markup
}
