import { gunzipSync } from 'node:zlib'
import { Hono } from 'hono'
import type { Fault } from '../../core/program/fault.js'
import type { Env, Routes } from '../site/app.js'

/** A page asks the game's routes for the line of its fault. Placed before those, this passes their answer through `reword`. */
export const faultRoutes = (reword: (fault: Fault) => Promise<Fault>): Routes =>
  new Hono<Env>().post('/:game/_locate', async (c, next) => {
    await next()
    if (!c.res.ok) return
    const body = Buffer.from(await c.res.clone().arrayBuffer())
    const located = JSON.parse(String(c.res.headers.has('content-encoding') ? gunzipSync(body) : body)) as Fault
    for (const name of ['content-encoding', 'content-length', 'etag']) c.header(name, undefined)
    c.res = Response.json(await reword(located))
  })
