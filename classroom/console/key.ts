// The console shows hidden cards, so every request must carry its key: in the address, or in the cookie that a page sets.
import type { Context } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import { sameSecret } from '../../universe/room/secrets.js'
import type { Env } from '../site/app.js'
import { CONSOLE_PATH } from './api.js'

/** Browsers do not keep cookies apart by port, and two servers on one machine have different keys. */
const cookieName = ({ req }: Context<Env>): string => `teachpack-console-${new URL(req.url).port}`

const cookieValue = (key: string): string => Buffer.from(key).toString('base64url')

/** A 'wrong' key is in the address, and an 'old' one in the cookie. */
export type ShownKey = 'right' | 'wrong' | 'old' | 'none'

/** Which key a request shows. How long this takes says nothing about the key. */
export function keyShown(c: Context<Env>, key: string): ShownKey {
  const typed = c.req.query('key')
  if (typed !== undefined) return sameSecret(typed.trim(), key) ? 'right' : 'wrong'
  const cookie = getCookie(c, cookieName(c))
  if (cookie === undefined) return 'none'
  return sameSecret(cookie, cookieValue(key)) ? 'right' : 'old'
}

/** Sets the cookie that lets a page take the key out of its address. Scripts cannot read it. */
export function setKeyCookie(c: Context<Env>, key: string): void {
  const secure = c.req.header('x-forwarded-proto') === 'https'
  setCookie(c, cookieName(c), cookieValue(key), { path: CONSOLE_PATH, httpOnly: true, sameSite: 'Lax', secure })
}
