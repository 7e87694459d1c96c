// How Racket spells the characters that it does not print as themselves.

const NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    nul: '\0',
    null: '\0',
    backspace: '\b',
    tab: '\t',
    newline: '\n',
    linefeed: '\n',
    vtab: '\v',
    page: '\f',
    return: '\r',
    space: ' ',
    rubout: '\x7f',
    delete: '\x7f',
  }),
)

/** What follows a backslash in a string, and what the two stand for. */
const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  t: '\t',
  n: '\n',
  v: '\v',
  f: '\f',
  r: '\r',
  e: '\x1b',
  '"': '"',
  "'": "'",
  '\\': '\\',
  '\n': '',
}

/** Whether text holds half of a surrogate pair, which is no character at all to Racket. */
export const hasHalfCharacter = (text: string): boolean => /\p{Cs}/u.test(text)

export const isOneCharacter = (text: string): boolean => /^\P{Cs}$/u.test(text)

/** The character with a number, if the number is no more than `most`. */
const numbered = (code: number, most: number): string | undefined =>
  code <= most ? String.fromCodePoint(code) : undefined

/** The character that is written #\name, if there is one: 'a', 'space' or 'u001B'. */
export function characterNamed(name: string): string | undefined {
  const isNumbered = /^(u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})$/.test(name)
  const character = isNumbered ? numbered(parseInt(name.slice(1), 16), 0x10ffff) : (NAMES.get(name) ?? name)
  return character !== undefined && isOneCharacter(character) ? character : undefined
}

const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8})|(.))/gs

/** What the text between a string's quotes stands for; undefined if it is malformed. */
export function unescape(spelled: string, isBytes: boolean): string | undefined {
  const text = spelled.includes('\\') ? withoutEscapes(spelled) : spelled
  if (text === undefined) return undefined
  const fits = isBytes ? !/[\u0100-\uffff]/.test(text) : !hasHalfCharacter(text)
  return fits ? text : undefined
}

function withoutEscapes(spelled: string): string | undefined {
  let isWellFormed = true
  const text = spelled.replace(ESCAPE, (_whole, octal?: string, hex?: string, letter: string = '') => {
    const character =
      octal !== undefined
        ? numbered(parseInt(octal, 8), 0xff)
        : hex !== undefined
          ? numbered(parseInt(hex.slice(1), 16), 0x10ffff)
          : ESCAPES[letter]
    isWellFormed &&= character !== undefined
    return character ?? ''
  })
  return isWellFormed ? text : undefined
}
