import type { MiddlewareHandler } from 'hono'
import { PASSWORD_HEADER } from '../../editor/settings.js'
import { sameSecret } from '../../universe/room/secrets.js'
import { send, text } from './asset.js'

/** Lets a request from the editor through only with the class password, if there is one. */
export const needing =
  (password: string | undefined): MiddlewareHandler =>
  async (c, next) =>
    password === undefined || sameSecret(c.req.header(PASSWORD_HEADER) ?? '', encodeURIComponent(password))
      ? next()
      : send(c, text('That is not the class password.'), 403)
