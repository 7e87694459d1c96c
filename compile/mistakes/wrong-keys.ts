// A program that waits for 'ArrowUp' or 'Enter' has the right types and never fails. It only does nothing.
import { show } from '../../core/text/show.js'
import { nearestName } from '../../core/text/spelling.js'
import { BY_CODE, BY_KEY } from '../../world/browser/key-names.js'
import { isKeyEvent, type Key, KEY_NAMES } from '../../world/keys.js'
import type { Problem } from '../problem.js'
import { mention, placeAtOffset, type Source, withoutComments } from '../source.js'

/** A variable that is likely to hold a key: `key`, `k` or `lastKey`, but not `event.key`. */
const KEY = String.raw`(?<![.\w])(?:k|key|\w+Key)\b`

/** Where a word stands for a key. Each pattern's first group is the word. */
const AS_A_KEY = [
  String.raw`${KEY}\s*[!=]==?\s*['"](\w+)['"]`,
  String.raw`['"](\w+)['"]\s*[!=]==?\s*${KEY}`,
  // A case of the nearest switch above it.
  String.raw`\bcase\s*['"](\w+)['"](?<=\bswitch\s*\(\s*${KEY}\s*\)(?:(?!\bswitch\b)[^])*)`,
  // These mean nothing else, so they count in a table too.
  String.raw`\b(Arrow(?:Left|Right|Up|Down))(?=['"]|\s*:)`,
].map((pattern) => new RegExp(pattern, 'dg'))

/** Each place in a game's files where a key goes by a name that a world never hears. */
export function wrongKeys(sources: readonly Source[]): readonly Problem[] {
  if (!mention(sources, /\bon(Key|Release)\b/)) return []
  // A file that listens to the browser itself is right to use the browser's names.
  return sources.filter((source) => !mention([source], /KeyboardEvent|key(down|up)\b/)).flatMap(wrongKeysIn)
}

function wrongKeysIn(source: Source): readonly Problem[] {
  const code = withoutComments(source.text)
  const matches = AS_A_KEY.flatMap((pattern) => [...code.matchAll(pattern)])
  const words = new Map(matches.map((match) => [match.indices?.[1]?.[0] ?? 0, match[1] ?? '']))
  return [...words]
    .toSorted(([one], [other]) => one - other)
    .flatMap(([at, word]): Problem | [] => {
      if (isKeyEvent(word) || meantKey(word) === undefined) return []
      return { kind: 'key', message: noSuchKey(word), place: placeAtOffset(source, at) }
    })
}

export function noSuchKey(word: string): string {
  const meant = meantKey(word) ?? nearestName(word, KEY_NAMES)
  return `No key is called ${show(word)}.${meant === undefined ? '' : ` A world hears that one as ${show(meant)}.`}`
}

/** Other words for keys, as people guess them. */
const BY_GUESS = { space: ' ', spacebar: ' ', return: '\r', esc: 'escape', ctrl: 'control', shiftleft: 'shift' }
const GUESSES = new Map<string, Key>([
  ...[...BY_CODE, ...BY_KEY].map(([name, key]) => [name.toLowerCase(), key] as const),
  ...Object.entries(BY_GUESS),
])

/** The key that someone means by a word such as 'ArrowUp', 'space', 'LEFT' or 'KeyW', if that is plain. */
function meantKey(word: string): Key | undefined {
  const name = GUESSES.get(word.toLowerCase()) ?? word.replace(/^(Key|Digit)(?=[A-Z\d]$)/, '').toLowerCase()
  return isKeyEvent(name) ? name : undefined
}
