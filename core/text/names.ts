/** Any character but those that draw nothing: spaces, joiners, fillers, and the blanks of Braille and of music. */
const VISIBLE = /[^\s\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u

/**
 * A name as it is shown: one line, single spaces, and no characters that steer a terminal or the direction of text.
 * One in which nothing can be seen is blank.
 */
export function tidyName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/\s+/gu, ' ')
    .replace(/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
  return VISIBLE.test(name) ? name : ''
}

/** A name as it is looked up: two that differ only in case, width or spaces have the same key. */
export function nameKey(typed: string): string {
  return tidyName(typed).normalize('NFKC').toUpperCase().toLowerCase().replaceAll(' ', '')
}

/** Why a name is too long, if it is. */
export function problemWithName(name: string, nameLength: number): string | undefined {
  const { length } = Array.from(name)
  return length > nameLength ? `This name has ${length} characters, and the most is ${nameLength}.` : undefined
}

/** 128 random bits, as text. */
export function makeSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}
