// Whatever is sent whole: a page, a script, a font, an answer in JSON.
import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import type { Context } from 'hono'
import type { ContentfulStatusCode } from 'hono/utils/http-status'

/**
 * It is hashed and compressed once, when it is first asked for. Hono's own middleware would do both again for each
 * student in the class, on the server that is running their games.
 */
export interface Asset {
  readonly type: string
  readonly bytes: Buffer<ArrayBuffer>
  zipped?: Buffer<ArrayBuffer>
  tag?: string
}

export const asset = (content: string | Buffer<ArrayBuffer>, type: string): Asset => ({
  type: /^text\/|json$/.test(type) ? `${type}; charset=utf-8` : type,
  bytes: typeof content === 'string' ? Buffer.from(content) : content,
})

export const text = (words: string): Asset => asset(words, 'text/plain')
export const json = (value: unknown): Asset => asset(JSON.stringify(value), 'application/json')

/** A short text that changes whenever any of `texts` does, for an address. */
export const versionOf = (texts: readonly string[]): string =>
  createHash('sha256').update(texts.join('')).digest('hex').slice(0, 16)

export function send(c: Context, body: Asset, status: ContentfulStatusCode = 200): Response {
  body.tag ??= `W/"${createHash('sha1').update(body.bytes).digest('base64url')}"`
  // Even an answer with no body needs its type: Hono's adapter would call it plain text, and a cache might believe that.
  c.header('content-type', body.type)
  if (status === 200 && c.req.header('if-none-match') === body.tag) return c.body(null, 304)
  const zip =
    body.bytes.length > 1000 &&
    !/^(audio\/|image\/(png|jpeg|gif|webp))/.test(body.type) &&
    /\bgzip\b/.test(c.req.header('accept-encoding') ?? '')
  const bytes = zip ? (body.zipped ??= gzipSync(body.bytes)) : body.bytes
  return c.body(bytes, status, {
    ...(zip && { 'content-encoding': 'gzip' }),
    'content-length': String(bytes.length),
    etag: body.tag,
    vary: 'accept-encoding',
  })
}

/** Sends what never changes at its address. */
export function sendForGood(c: Context, body: Asset): Response {
  c.header('cache-control', 'public, max-age=31536000, immutable')
  return send(c, body)
}
