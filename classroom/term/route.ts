// The console's class page, and what it asks for. The console's own routes see to it that the key has been shown.
import { Readable } from 'node:stream'
import { type Context, Hono } from 'hono'
import { BYTE_ORDER_MARK, csvOf } from '../../core/text/csv.js'
import { type Html, html } from '../../core/text/markup.js'
import { inOrder } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { EDITOR_PATH } from '../../editor/settings.js'
import { CONSOLE_PATH } from '../console/api.js'
import type { Env, Routes } from '../site/app.js'
import { type Asset, asset, json, send } from '../site/asset.js'
import { htmlPage } from '../site/html.js'
import { ownPage } from '../site/own-page.js'
import { readJson } from '../site/read-json.js'
import { inGroups } from '../students/students.js'
import { CLASS_PAGE, type GamesView, type PersonRow } from './api.js'
import { boardOf } from './board.js'
import { handInsZip, studentZip } from './downloads.js'
import { carryOut, galleryOf, lessonNamed, type Secrets, SentOrder, StudentId } from './orders.js'
import type { Term } from './term.js'
import { ownProjects, studentWith } from './whole-student.js'

const PAGE = ownPage('class', 'term/page')
const HOME = `${CONSOLE_PATH}/${CLASS_PAGE}`

/** A list comes in base64. */
const LARGEST_ORDER = 8_000_000

export function termRoutes(term: Term, secrets: Secrets, joinLink: () => string): Routes {
  const listed = async (): Promise<readonly PersonRow[]> => (await peopleOf(term)).filter(({ isGuest }) => !isGuest)
  return new Hono<Env>()
    .route('/', PAGE.routes)
    .get(HOME, (c) => send(c, htmlPage('Class · teachpack', PAGE.tags, html`<div id="class"></div>`)))
    .get(`${HOME}/board`, async (c) =>
      send(c, json(boardOf(term, c.req.query('lesson'), Date.now(), await term.attendance.present()))),
    )
    .get(`${HOME}/people`, async (c) => send(c, json(await peopleOf(term))))
    .get(`${HOME}/games`, async (c) => send(c, json(await gamesOf(term))))
    .get(`${HOME}/log`, async (c) => {
      const game = galleryOf(term).catalogue.named(c.req.query('game') ?? '')
      return game === undefined ? c.notFound() : send(c, json(await galleryOf(term).rooms.log(game.tag)))
    })
    .get(`${HOME}/codes`, async (c) => send(c, slipsPage(await listed(), joinLink() + EDITOR_PATH)))
    .get(`${HOME}/codes.csv`, async (c) => {
      const rows = (await listed()).map(({ name, id = '', code }) => [name, id, code])
      c.header('content-disposition', 'attachment; filename="sign-in-codes.csv"')
      return send(c, asset(BYTE_ORDER_MARK + csvOf([['Name', 'ID', 'Code'], ...rows], 'if needed'), 'text/csv'))
    })
    .get(`${HOME}/hand-ins.zip`, async (c) => {
      const lesson = lessonNamed(term, c.req.query('lesson'))
      const isOnTimeOnly = c.req.query('on-time') !== undefined
      return sendZip(
        c,
        `${lesson}-${isOnTimeOnly ? 'on-time' : 'hand-ins'}`,
        await handInsZip(term, lesson, isOnTimeOnly),
      )
    })
    .get(`${HOME}/student.zip`, async (c) => {
      const id = c.req.query('student')
      if (!StudentId.is(id)) throw new PlainError('There is no such student.')
      const student = await studentWith(term, id)
      return sendZip(c, student.name, studentZip(term, student))
    })
    .post(`${HOME}/order`, async (c) =>
      send(c, json((await carryOut(term, await readJson(c, SentOrder, LARGEST_ORDER), secrets)) ?? {})),
    )
}

function sendZip(c: Context, name: string, chunks: AsyncGenerator<Uint8Array>): Response {
  const plain =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\w]+/g, '-')
      .replace(/^-|-$/g, '') || 'student'
  c.header('content-type', 'application/zip')
  c.header('content-disposition', `attachment; filename="${plain}.zip"`)
  return c.body(Readable.toWeb(Readable.from(chunks)) as ReadableStream)
}

async function peopleOf({ students, list, attendance, unreadable }: Term): Promise<readonly PersonRow[]> {
  const present = await attendance.present()
  const rows = (await students.all(unreadable)).map((student) => ({
    student: student.id,
    name: student.name,
    id: list.get(student.id)?.ids[0],
    code: inGroups(student.code),
    isGuest: list.isGuest(student.id),
    isHere: present.has(student.id),
    projects: ownProjects(student).map(({ id, title }) => ({ id, title })),
  }))
  return rows.toSorted((one, other) => Number(other.isGuest) - Number(one.isGuest) || inOrder(one.name, other.name))
}

const gamesOf = async ({ gallery }: Term): Promise<GamesView> => ({
  isOn: gallery !== undefined,
  needsApproval: gallery?.catalogue.needsApproval ?? false,
  games: (await gallery?.listings(gallery.catalogue.all())) ?? [],
})

function slipsPage(people: readonly PersonRow[], link: string): Asset {
  const slip = ({ name, id, code }: PersonRow): Html =>
    html`<section>
      <b>${name}</b> <span>${id ?? ''}</span>
      <code>${code}</code>
      <small>Sign in at ${link} and keep this code to yourself.</small>
    </section>`
  const body = html`<main class="slips">
    <p>Print this page, and cut along the lines.</p>
    ${people.map(slip)}
  </main>`
  return htmlPage('Sign-in codes', PAGE.style, body)
}
