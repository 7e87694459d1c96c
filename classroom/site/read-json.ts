import type { IncomingMessage } from 'node:http'
import type { Context } from 'hono'
import type * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import type { Env } from './app.js'

const LARGEST_BODY = 256 * 1024

/** The JSON body of a POST from one of our own pages. */
export async function readJson<T, E extends Env>(
  c: Context<E>,
  codec: { readonly is: t.Is<T>; readonly name: string },
  largest = LARGEST_BODY,
): Promise<T> {
  if (isFromAnotherSite(c)) throw new PlainError("Another site's page may not ask for this.")
  const body = await bodyOf(c.env.incoming, largest)
  try {
    const value: unknown = JSON.parse(body)
    if (codec.is(value)) return value
  } catch {
    // Text that is not JSON gets the same answer as JSON of the wrong shape.
  }
  throw new PlainError(`The request should be JSON of the form ${codec.name}.`)
}

/** Hono's bodyLimit leaves the rest of a refused body unread, and the next request on that connection is lost. */
async function bodyOf(request: IncomingMessage, largest: number): Promise<string> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    length += chunk.length
    if (length > largest) throw new PlainError(`The request is larger than ${largest} bytes.`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}

/** Browsers say when another site's page is asking. Hono's csrf would not look at a POST of JSON. */
function isFromAnotherSite({ req }: Context): boolean {
  const origin = req.header('origin')
  if (origin === undefined || req.header('sec-fetch-site') === 'same-origin') return false
  return !URL.canParse(origin) || ![req.header('host'), req.header('x-forwarded-host')].includes(new URL(origin).host)
}
