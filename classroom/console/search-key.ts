import { nameKey } from '../../core/text/names.js'

const ACCENTS = /(?=\p{Mn})\p{Diacritic}/gu

/** What is typed for the characters that Unicode does not take apart into a letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = { æ: 'ae', đ: 'd', ð: 'd', ħ: 'h', ł: 'l', ø: 'o', œ: 'oe', '’': "'" }

/** A name as it is searched. Accents do not count, so that any keyboard can find any student: 'Zoë' gives 'zoe'. */
export function searchKey(typed: string): string {
  const bare = nameKey(typed).normalize('NFD').replace(ACCENTS, '').normalize('NFC')
  return Array.from(bare, (character) => PLAIN[character] ?? character).join('')
}
