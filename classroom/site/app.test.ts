import { once } from 'node:events'
import { createServer } from 'node:http'
import { Hono } from 'hono'
import * as t from 'io-ts'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { siteListener } from './app.js'
import { json, send } from './asset.js'
import { readJson } from './read-json.js'
import { staticRoutes } from './static.js'

const nodeGlobals = [Request, Response]
const echo = new Hono().post('/echo', async (c) => send(c, json(await readJson(c, t.string))))
const server = createServer(siteListener([staticRoutes(), echo]))
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'))
afterAll(() => server.close().closeAllConnections())

const ask = (path, options) => fetch(`http://127.0.0.1:${server.address().port}${path}`, options)

async function answerTo(path, options) {
  const response = await ask(path, options)
  return [response.status, await response.text()]
}

test("a student's program still finds Node's own Request and Response", () => {
  expect(Request).toBe(nodeGlobals[0])
  expect(Response).toBe(nodeGlobals[1])
})

test('a file is sent compressed, and not again to a browser that has it', async () => {
  const { headers } = await ask('/_teachpack/site.css')
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  })
  const again = await ask('/_teachpack/site.css', { headers: { 'if-none-match': headers.get('etag') } })
  expect([again.status, again.headers.get('content-type')]).toEqual([304, 'text/css; charset=utf-8'])
})

test('a font is kept for good', async () => {
  const { headers } = await ask('/_teachpack/fonts/DejaVuSans.ttf', { method: 'HEAD' })
  expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable')
})

test.each([
  ['/nowhere', {}, 404, 'There is nothing at this address.'],
  ['/%E0', {}, 400, 'This address is not well formed.'],
  ['/echo', { method: 'PUT' }, 405, 'This server takes GET and POST.'],
  ['/echo', { method: 'POST', body: '{' }, 400, 'The request should be JSON of the form string.'],
  ['/echo', { method: 'POST', headers: { origin: 'null' } }, 400, "Another site's page may not ask for this."],
  ['//echo/?name=a\\b', { method: 'POST', body: '"é"' }, 200, '"é"'],
])('%s with %j is answered with %i', async (path, options, status, words) => {
  expect(await answerTo(path, options)).toEqual([status, words])
})

test.each([
  ['whole', (text) => text],
  ['in chunks', (text) => new Blob([text]).stream()],
])('a body that is sent %s has a limit', async (_, bodyOf) => {
  const post = (words) => answerTo('/echo', { method: 'POST', duplex: 'half', body: bodyOf(JSON.stringify(words)) })
  expect(await post('hello')).toEqual([200, '"hello"'])
  expect(await post('x'.repeat(300_000))).toEqual([400, 'The request is larger than 262144 bytes.'])
})
