// The lessons as pages of the classroom server. Only what a student is given is served: no checks, no solutions.
import { Hono } from 'hono'
import { EDITOR_PATH, LESSONS_PATH as HOME } from '../../editor/settings.js'
import { pictureTypeOf } from '../../world/image/files/formats.js'
import type { Env, Routes } from '../site/app.js'
import { type Asset, asset, send } from '../site/asset.js'
import { html, type Html } from '../../core/text/markup.js'
import { htmlPage } from '../site/html.js'
import { BUNDLED_COURSE, givenFiles, hasChecks, type Lesson, lessonsIn, lessonText } from '../grading/lessons.js'
import { courseStyle } from './feedback-page.js'
import { rendered } from './markdown.js'

const typeOf = (path: string): string =>
  path.endsWith('.svg') ? 'image/svg+xml' : (pictureTypeOf(path) ?? 'text/plain')

export const lessonRoutes = (course: string = BUNDLED_COURSE, hasEditor = false): Routes =>
  new Hono<Env>()
    .get(HOME, (c) => send(c, contents(course)))
    .get(`${HOME}/course.css`, (c) => send(c, asset(courseStyle(), 'text/css')))
    .get(`${HOME}/README.md`, (c) => c.redirect(HOME))
    .on('GET', [`${HOME}/:lesson`, `${HOME}/:lesson/:path{.+}`], (c) => {
      const found = inLesson(lessonsIn(course), hasEditor, c.req.param('lesson'), c.req.param('path'))
      return found === undefined ? c.notFound() : send(c, found)
    })

/** The page of a lesson, or one of the files that come with it. */
function inLesson(
  lessons: readonly Lesson[],
  hasEditor: boolean,
  name: string | undefined,
  path = 'README.md',
): Asset | undefined {
  const lesson = lessons.find((each) => each.name === name)
  if (lesson === undefined) return undefined
  if (path === 'README.md') return lessonPage(lesson, lessons, hasEditor)
  const file = givenFiles(lesson).find((given) => given.path === path)
  return file && asset(Buffer.from(file.read()), typeOf(path))
}

const page = (title: string, body: Html): Asset =>
  htmlPage(title, html`<link rel="stylesheet" href="${HOME}/course.css" />`, html`<main class="lesson">${body}</main>`)

function contents(course: string): Asset {
  const cards = lessonsIn(course).map(({ name, number, title, folder }) => {
    const cover = /\]\((pictures\/[^)\s]+)/.exec(lessonText(folder))?.[1]
    return html`<a href="${HOME}/${name}"
      >${cover && html`<img alt="" src="${HOME}/${name}/${cover}" />`}${number}. ${title}</a
    >`
  })
  const [opening = '', ...sections] = (hasChecks(course) ? '' : lessonText(course)).split(/^(?=## )/m)
  return page(
    'Lessons',
    html`${rendered(opening, HOME)}
      <div class="cards">${cards}</div>
      ${rendered(sections.join(''), HOME)}`,
  )
}

function lessonPage(lesson: Lesson, lessons: readonly Lesson[], hasEditor: boolean): Asset {
  const [before, after] = [-1, 1].map((step) => lessons[lessons.indexOf(lesson) + step])
  const links = html`<nav>
    ${before && html`<a href="${HOME}/${before.name}">← ${before.title}</a>`}
    <a href="${HOME}">All lessons</a>
    ${hasEditor && html`<a href="${EDITOR_PATH}?lesson=${encodeURIComponent(lesson.name)}">Open in the editor</a>`}
    ${after && html`<a href="${HOME}/${after.name}">${after.title} →</a>`}
  </nav>`
  return page(lesson.title, html`${links}${rendered(lessonText(lesson.folder), `${HOME}/${lesson.name}`)}${links}`)
}
