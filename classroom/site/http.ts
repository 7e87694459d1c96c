// The little that our pages need from HTTP.
import { createHash } from 'node:crypto'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { gzipSync } from 'node:zlib'
import type * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'

export interface Request {
  readonly method: 'GET' | 'POST'
  /** The path's parts, decoded: ['war', 'table 3']. */
  readonly path: readonly string[]
  readonly query: URLSearchParams
  readonly raw: IncomingMessage
  readonly response: ServerResponse
}

/** Something that can be sent. It is compressed once, when it is first asked for. */
export interface Asset {
  readonly type: string
  readonly bytes: Buffer
  zipped?: Buffer
  tag?: string
}

export interface Reply {
  readonly status?: number
  readonly headers?: Readonly<Record<string, string>>
  readonly body?: Asset
}

/** Answers a request, or gives undefined to let the next route try, or 'taken' if it writes the response itself. */
export type Route = (request: Request) => Answer | Promise<Answer>
type Answer = Reply | 'taken' | undefined

export const asset = (content: string | Buffer, type: string): Asset => ({
  type: /^text\/|json$/.test(type) ? `${type}; charset=utf-8` : type,
  bytes: typeof content === 'string' ? Buffer.from(content) : content,
})

export const textReply = (status: number, text: string): Reply => ({ status, body: asset(text, 'text/plain') })
export const jsonReply = (value: unknown): Reply => ({ body: asset(JSON.stringify(value), 'application/json') })
export const redirect = (location: string): Reply => ({ status: 302, headers: { location } })

/** A short text that changes whenever any of `texts` does, for an address. */
export const versionOf = (texts: readonly string[]): string =>
  createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16)

/** For what never changes at its address. */
export const KEEP_FOR_GOOD = { 'cache-control': 'public, max-age=31536000, immutable' }

/** Tries each route in turn. One that throws a PlainError answers with its sentence. */
export function router(routes: readonly Route[]): RequestListener {
  async function answer(raw: IncomingMessage, response: ServerResponse): Promise<Reply | 'taken'> {
    const method = raw.method === 'HEAD' ? 'GET' : raw.method
    if (method !== 'GET' && method !== 'POST') return textReply(405, 'This server takes GET and POST.')
    const [target = '', ...query] = (raw.url ?? '').split('?')
    const request: Request = {
      method,
      path: pathParts(target),
      query: new URLSearchParams(query.join('?')),
      raw,
      response,
    }
    for (const route of routes) {
      const reply = await route(request)
      if (reply !== undefined) return reply
    }
    return textReply(404, 'There is nothing at this address.')
  }

  return (raw, response) => {
    void answer(raw, response)
      .catch((error: unknown) => {
        if (error instanceof PlainError) return textReply(400, error.message)
        if (!raw.errored) console.error(error)
        return textReply(500, 'The server had an error. Its terminal says more.')
      })
      .then((reply) => (reply === 'taken' || response.headersSent ? undefined : send(raw, response, reply)))
  }
}

function pathParts(target: string): readonly string[] {
  try {
    return target
      .split('/')
      .filter((part) => part !== '')
      .map(decodeURIComponent)
  } catch {
    throw new PlainError('This address is not well formed.')
  }
}

function send(raw: IncomingMessage, response: ServerResponse, { status = 200, headers, body }: Reply): void {
  const common = {
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    'cache-control': 'no-cache',
    ...headers,
  }
  if (body === undefined) return void response.writeHead(status, common).end()

  body.tag ??= `W/"${createHash('sha1').update(body.bytes).digest('base64url')}"`
  if (status === 200 && raw.headers['if-none-match'] === body.tag) return void response.writeHead(304, common).end()
  const zip =
    body.bytes.length > 1000 &&
    !/^image\/(png|jpeg|gif|webp)/.test(body.type) &&
    /\bgzip\b/.test(String(raw.headers['accept-encoding']))
  const bytes = zip ? (body.zipped ??= gzipSync(body.bytes)) : body.bytes
  const encoding = zip ? { 'content-encoding': 'gzip' } : {}
  response.writeHead(status, {
    ...common,
    ...encoding,
    'content-type': body.type,
    'content-length': bytes.length,
    etag: body.tag,
    vary: 'accept-encoding',
  })
  response.end(bytes)
}

const LARGEST_BODY = 256 * 1024

/** The JSON body of a POST from one of our own pages. */
export async function readJson<T>(
  { raw }: Request,
  codec: { readonly is: t.Is<T>; readonly name: string },
): Promise<T> {
  // Browsers say when another site's page is asking.
  const { origin, host } = raw.headers
  const isOwn =
    origin === undefined ||
    (URL.canParse(origin) && [host, raw.headers['x-forwarded-host']].includes(new URL(origin).host))
  if (!isOwn && raw.headers['sec-fetch-site'] !== 'same-origin')
    throw new PlainError("Another site's page may not ask for this.")

  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    length += chunk.length
    if (length > LARGEST_BODY) throw new PlainError(`The request is larger than ${LARGEST_BODY} bytes.`)
    chunks.push(chunk)
  }
  try {
    const value: unknown = JSON.parse(Buffer.concat(chunks).toString())
    if (codec.is(value)) return value
  } catch {
    // Text that is not JSON gets the same answer as JSON of the wrong shape.
  }
  throw new PlainError(`The request should be JSON of the form ${codec.name}.`)
}
