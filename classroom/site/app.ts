// The site is a Hono app. Each feature has routes of its own, and this is what all of them have in common.
import type { RequestListener } from 'node:http'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono, type MiddlewareHandler } from 'hono'
import { PlainError } from '../../core/text/plain-error.js'
import { StoreError } from '../store/records.js'
import { send, text } from './asset.js'

/** A handler finds Node's own request and response in `c.env`. */
export type Env = { Bindings: HttpBindings }

export type Routes = Hono<Env>

/** Tries each feature's routes in turn. One that throws a PlainError answers with its sentence. */
export function siteListener(features: readonly Routes[]): RequestListener {
  const app = new Hono<Env>({ getPath: (_, options) => pathOf(options?.env?.incoming.url ?? '') })
  app.use(commonHeaders, wellFormed)
  for (const routes of features) app.route('/', routes)
  app.notFound((c) => send(c, text('There is nothing at this address.'), 404))
  app.onError((error, c) => {
    if (error instanceof PlainError) return send(c, text(error.message), 400)
    if (error instanceof StoreError) return send(c, text(`The server's store has trouble: ${error.message}.`), 503)
    if (!c.env.incoming.errored) console.error(error)
    return send(c, text('The server had an error. Its terminal says more.'), 500)
  })
  // Node's own Request and Response are left as they are.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false, hostname: 'localhost' })
  return (request, response) => void listener(request, response)
}

/** The path as it was sent, without spare slashes. A '..' in it is only a name, and leads nowhere. */
function pathOf(url: string): string {
  const [path = ''] = url.split('?')
  return `/${path.split('/').filter(Boolean).join('/')}`
}

const commonHeaders: MiddlewareHandler = (c, next) => {
  c.header('x-content-type-options', 'nosniff')
  c.header('referrer-policy', 'same-origin')
  c.header('cache-control', 'no-cache')
  return next()
}

const wellFormed: MiddlewareHandler = async (c, next) => {
  if (!['GET', 'HEAD', 'POST'].includes(c.req.method)) return send(c, text('This server takes GET and POST.'), 405)
  try {
    decodeURIComponent(c.req.path)
  } catch {
    throw new PlainError('This address is not well formed.')
  }
  return next()
}
