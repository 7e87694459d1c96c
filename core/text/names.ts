/** A name as it is shown: one line, single spaces, and no characters that steer a terminal or the direction of text. */
export function tidyName(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\s+/gu, ' ')
    .replace(/[\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
}

/** A name as it is looked up: two that differ only in case, width or spaces have the same key. */
export function nameKey(typed: string): string {
  return tidyName(typed).normalize('NFKC').toUpperCase().toLowerCase().replaceAll(' ', '')
}

/** 128 random bits, as text. */
export function makeSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}
