// The part that each character plays in an S-expression. A message can be a million characters long, and the server does
// nothing else while it reads one, so this is a table by character code.

export type Role = 'space' | 'opener' | 'closer' | 'string' | 'punctuation' | 'bar' | 'backslash' | 'letter'

const CHARACTERS: readonly (readonly [Role, string])[] = [
  ['space', ' \t\n\v\f\r'],
  ['opener', '([{'],
  ['closer', ')]}'],
  ['string', '"'],
  ['punctuation', ",'`;"],
  ['bar', '|'],
  ['backslash', '\\'],
]

const ROLES: readonly Role[] = Array.from(
  { length: 128 },
  (_, code) => CHARACTERS.find(([, characters]) => characters.includes(String.fromCharCode(code)))?.[0] ?? 'letter',
)

/** The role of one character of `text`; undefined past its end. A 'letter' is any that has no other role. */
export function roleAt(text: string, at: number): Role | undefined {
  if (at >= text.length) return undefined
  const code = text.charCodeAt(at)
  return code < ROLES.length ? ROLES[code] : 'letter'
}

/** Whether a character with this role belongs to a symbol or a number, and does not end it. */
export const isInWord = (role: Role | undefined): boolean => role === 'letter' || role === 'bar' || role === 'backslash'
