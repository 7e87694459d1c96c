// Flags that take a list. PowerShell turns 3,4 into "3 4", as one argument or as two, so a space counts as a comma.
import { existsSync } from 'node:fs'

/** For each such flag, what a further item looks like. */
const ITEMS = new Map([
  ['--lesson', /^,?\d/],
  ['--click', /^,?-?\d+$/],
  ['--keys', /^(?!-.|(war|spoons|floes|tabletop)$)/i],
])

/** The arguments with each list as one again. The name of a file, a folder or a bundled game is never an item. */
export function withListsJoined(words: readonly string[]): readonly string[] {
  const joined: string[] = []
  for (const word of words) {
    const [flag = '', list = ''] = /^(--\w+)=(.*)/.exec(joined.at(-1) ?? '')?.slice(1) ?? joined.slice(-2)
    if (list !== '' && ITEMS.get(flag)?.test(word) && !existsSync(word)) joined.push(`${joined.pop()} ${word}`)
    else joined.push(word)
  }
  return joined
}

/** 'a left' is 'a,left'. A space by itself, as in 'a, ,b', stays: it is a key. */
export const withCommas = (list: string): string => list.replace(/(?<=[^,\s])\s+(?=[^,\s])/g, ',')
