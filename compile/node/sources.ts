// A student's files as text, for the hints that look for a word in them.
import { readFileSync } from 'node:fs'
import { isStudentFile } from '../../core/program/place.js'

export interface Source {
  readonly file: string
  /** The file's text, with spaces for its comments. */
  readonly code: string
}

export const isStudentCode = (file: string): boolean => /\.m?[jt]s$/.test(file) && isStudentFile(file)

/** The student's own code among `files`. */
export const sourcesOf = (files: readonly string[]): readonly Source[] =>
  [...new Set(files)].filter(isStudentCode).map((file) => ({ file, code: withoutComments(textOf(file)) }))

export const mention = (sources: readonly Source[], pattern: RegExp): boolean =>
  sources.some(({ code }) => pattern.test(code))

const withoutComments = (text: string): string =>
  text.replace(/(?<!\S)(\/\/.*|\/\*[^]*?\*\/)/g, (comment) => comment.replace(/./g, ' '))

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return '' // It has gone since it was built.
  }
}
