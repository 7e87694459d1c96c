// A mark as part of a page, with the pictures that a terminal cannot show. classroom/course/course.css is its style.
import { html, type Html, svgAddress } from '../../core/text/markup.js'
import { printableLines } from '../../core/text/show.js'
import { score, titleOf } from './feedback.js'
import { isFull, type Mark } from './mark.js'
import { type Piece, piecesOf } from './message-pieces.js'

function figure(caption: string, svg: string | undefined): Html | false {
  if (svg === undefined) return false
  return html`<figure>
    <figcaption>${caption}</figcaption>
    <span class="picture"><img alt="${caption}" src="${svgAddress(svg)}" /></span>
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

export const markSection = (mark: Mark): Html =>
  html`<section class="exercise">
    <h2>
      ${titleOf(mark)} <code>${mark.task.file}</code>
      <span class="score ${isFull(mark) ? 'passed' : 'failed'}">${score([mark])}</span>
    </h2>
    ${mark.trouble ? messageBlock(mark.trouble.message) : mark.checks.map(checkItem)} ${printed(mark)}
  </section>`
