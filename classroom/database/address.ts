// A database's address holds a password, so it is never printed as it was given.
import { PlainError } from '../../core/text/plain-error.js'

/** The environment variable that may hold it. Unlike a flag, that is not in the system's list of processes. */
export const DATABASE_SETTING = 'TEACHPACK_DATABASE'

export const isDatabaseAddress = (typed: string): boolean => /^postgres(ql)?:/i.test(typed)

/** The address without its password or its settings. Throws if it is no address. */
export function labelOf(address: string): string {
  const url = isDatabaseAddress(address) && URL.canParse(address) ? new URL(address) : undefined
  // With a / or a # in a password, the rest of that password would be taken for something else.
  const isMisread = url !== undefined && `${url.pathname}${url.hash}${url.username ? '' : url.search}`.includes('@')
  if (url === undefined || isMisread)
    throw new PlainError(
      "A database's address is written postgres://user:password@host/database. In a password, write / as %2F, # as %23 and ? as %3F.",
    )
  return `postgres://${url.username && `${url.username}@`}${url.host}${url.pathname}`
}

/** Any text, such as a complaint that repeats a mistyped flag, with the password of any address in it left out. */
export const withoutPasswords = (text: string): string =>
  text.replace(/(postgres(?:ql)?:\/+[^\s:@]*):\S*@/gi, '$1@').replace(/([?&]password=)[^\s&'"]*/gi, '$1…')
