// The marks of a lesson as a page that needs no server.
import { readFileSync } from 'node:fs'
import { inPackage } from '../../compile/node/installation.js'
import { html } from '../../core/text/markup.js'
import { score } from '../../testing/marking/feedback.js'
import type { Mark } from '../../testing/marking/mark.js'
import { markSection } from '../../testing/marking/mark-section.js'

/** The style of lessons and of feedback, to go after the site's own. */
export const courseStyle = (): string => readFileSync(inPackage('classroom/course/course.css'), 'utf8')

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
        ${marks.map(markSection)}
      </main>
    </html>`.markup
}
