// The console shows hidden cards, so every request must carry its key: in the address, or in the cookie that a page sets.
import { sameSecret } from '../../universe/room/secrets.js'
import type { Request } from '../site/http.js'
import { CONSOLE_PATH } from './api.js'

/** Browsers do not keep cookies apart by port, and two servers on one machine have different keys. */
const cookieName = ({ raw }: Request): string => `teachpack-console-${raw.socket.localPort}`

const cookieValue = (key: string): string => Buffer.from(key).toString('base64url')

/** Whether a request shows the key. How long this takes says nothing about the key. */
export function showsKey(request: Request, key: string): boolean {
  const typed = request.query.get('key')
  if (typed !== null) return sameSecret(typed.trim(), key)
  const start = `${cookieName(request)}=`
  const cookie = request.raw.headers.cookie?.split(/;\s*/).find((each) => each.startsWith(start))
  return cookie !== undefined && sameSecret(cookie.slice(start.length), cookieValue(key))
}

/** The cookie that lets a page take the key out of its address. Scripts cannot read it. */
export function keyCookie(request: Request, key: string): string {
  const secure = request.raw.headers['x-forwarded-proto'] === 'https' ? '; Secure' : ''
  return `${cookieName(request)}=${cookieValue(key)}; Path=${CONSOLE_PATH}; HttpOnly; SameSite=Lax${secure}`
}
