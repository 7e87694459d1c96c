// The lessons as pages of the classroom server. Only what a student is given is served: no checks, no solutions.
import { posix } from 'node:path'
import { Hono } from 'hono'
import MarkdownIt from 'markdown-it'
import type { Env, Routes } from '../site/app.js'
import { type Asset, asset, send } from '../site/asset.js'
import { html, type Html, htmlPage } from '../site/html.js'
import { BUNDLED_COURSE, givenFiles, type Lesson, lessonsIn, lessonText } from '../grading/lessons.js'
import { courseStyle } from './feedback-page.js'

const HOME = '/_teachpack/lessons'

const PICTURE_TYPES = new Map([
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
])

export const lessonRoutes = (_course: string | undefined, _hasEditor: boolean): Routes =>
  new Hono<Env>()
    .get(HOME, (c) => send(c, contents(lessonsIn())))
    .get(`${HOME}/course.css`, (c) => send(c, asset(courseStyle(), 'text/css')))
    .get(`${HOME}/README.md`, (c) => c.redirect(HOME))
    .on('GET', [`${HOME}/:lesson`, `${HOME}/:lesson/:path{.+}`], (c) => {
      const found = inLesson(c.req.param('lesson'), c.req.param('path'))
      return found === undefined ? c.notFound() : send(c, found)
    })

/** The page of a lesson, or one of the files that come with it. */
function inLesson(name: string | undefined, path = 'README.md'): Asset | undefined {
  const lessons = lessonsIn()
  const lesson = lessons.find((each) => each.name === name)
  if (lesson === undefined) return undefined
  if (path === 'README.md') return lessonPage(lesson, lessons)
  const file = givenFiles(lesson).find((given) => given.path === path)
  return file && asset(Buffer.from(file.read()), PICTURE_TYPES.get(posix.extname(path)) ?? 'text/plain')
}

const page = (title: string, body: Html): Asset =>
  htmlPage(title, html`<link rel="stylesheet" href="${HOME}/course.css" />`, html`<main class="lesson">${body}</main>`)

function contents(lessons: readonly Lesson[]): Asset {
  const cards = lessons.map(({ name, number, title, folder }) => {
    const cover = /\]\((pictures\/[^)\s]+)/.exec(lessonText(folder))?.[1]
    return html`<a href="${HOME}/${name}"
      >${cover && html`<img alt="" src="${HOME}/${name}/${cover}" />`}${number}. ${title}</a
    >`
  })
  const [opening = '', ...sections] = lessonText(BUNDLED_COURSE).split(/^(?=## )/m)
  return page(
    'Lessons',
    html`${rendered(opening, HOME)}
      <div class="cards">${cards}</div>
      ${rendered(sections.join(''), HOME)}`,
  )
}

function lessonPage(lesson: Lesson, lessons: readonly Lesson[]): Asset {
  const [before, after] = [-1, 1].map((step) => lessons[lessons.indexOf(lesson) + step])
  const links = html`<nav>
    ${before && html`<a href="${HOME}/${before.name}">← ${before.title}</a>`}
    <a href="${HOME}">All lessons</a>
    ${after && html`<a href="${HOME}/${after.name}">${after.title} →</a>`}
  </nav>`
  return page(lesson.title, html`${links}${rendered(lessonText(lesson.folder), `${HOME}/${lesson.name}`)}${links}`)
}

/** Markdown as markup, with its relative links starting from `base`. Any HTML in it stays text. */
function rendered(text: string, base: string): Html {
  const markdown = new MarkdownIt({ highlight: (code, language) => (language === 'ts' ? highlighted(code) : '') })
  const normalized = markdown.normalizeLink.bind(markdown)
  markdown.normalizeLink = (link) => normalized(/^(\w+:|\/|#)/.test(link) ? link : posix.join(base, link))
  const { rules } = markdown.renderer
  const { image } = rules
  rules.image = (...token) => `<span class="picture">${image?.(...token)}</span>`
  rules.code_inline = (tokens, at) => inlineCode(tokens[at]?.content ?? '').markup
  return { markup: markdown.render(text) }
}

/** Each word is an element, so that a line can break only at a space, and not at a hyphen or inside a name. */
function inlineCode(code: string): Html {
  const pieces = code.split(/( +)/).map((piece) => (piece.trim() === '' ? html`${piece}` : html`<span>${piece}</span>`))
  return html`<code>${pieces}</code>`
}

const TOKENS =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<string>'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|`[^`]*`)|(?<number>\d+(?:\.\d+)?)|(?<keyword>(?:import|export|default|from|const|let|function|return|if|else|switch|case|type|interface|readonly|typeof|true|false|null)\b)|\w+|[^]/g

function highlighted(code: string): string {
  const pieces = [...code.matchAll(TOKENS)].map(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined)
    return kind === undefined ? html`${text}` : html`<span class="${kind}">${text}</span>`
  })
  return html`${pieces}`.markup
}
