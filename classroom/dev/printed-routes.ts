import { Hono } from 'hono'
import * as t from 'io-ts'
import { printableLines } from '../../core/text/show.js'
import type { Env, Routes } from '../site/app.js'
import { readJson } from '../site/read-json.js'
import { PRINTED_PATH } from './panel/terminal.js'

const Lines = t.array(t.string)

/** Prints what a page has printed. The terminal is the author's, so pages on other machines do not get to write there. */
export const printedRoutes = (): Routes =>
  new Hono<Env>().post(PRINTED_PATH, async (c) => {
    const lines = await readJson(c, Lines)
    const isOwn = /^(::1|(::ffff:)?127\..*)$/.test(c.env.incoming.socket.remoteAddress ?? '')
    if (isOwn && lines.length > 0) console.log(printableLines(lines.join('\n')))
    return c.body(null, 204)
  })
