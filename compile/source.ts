import type { Place } from '../core/program/place.js'

/** One of a student's files, under the name that they are shown for it. */
export interface Source {
  readonly file: string
  readonly text: string
}

/** A place with its line of `text`, which is the whole of its file. */
export const placeInText = (text: string | null, place: Place): Place => ({
  ...place,
  code: text?.split(/\r?\n/)[place.line - 1],
})

/** The place of the character that has `offset` others before it. */
export function placeAtOffset({ file, text }: Source, offset: number): Place {
  const lines = text.slice(0, offset).split('\n')
  return placeInText(text, { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 })
}

/** A file's text with spaces for its comments, for the hints that look for a word. */
export const withoutComments = (text: string): string =>
  text.replace(/(?<!\S)(\/\/.*|\/\*[^]*?\*\/)/g, (comment) => comment.replace(/./g, ' '))

export const mention = (sources: readonly Source[], pattern: RegExp): boolean =>
  sources.some(({ text }) => pattern.test(withoutComments(text)))
