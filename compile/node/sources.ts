// A student's files as text.
import { readFileSync } from 'node:fs'
import { isStudentFile } from '../../core/program/place.js'
import type { Source } from '../source.js'
import { shortPath } from './places.js'

export const isStudentCode = (file: string): boolean => /\.m?[jt]s$/.test(file) && isStudentFile(file)

/** The student's own code among `files`. */
export const sourcesOf = (files: readonly string[]): readonly Source[] =>
  [...new Set(files)].filter(isStudentCode).flatMap((file) => readSource(file) ?? [])

/** It is undefined if the file has gone since it was built. As in a compiler, a byte order mark takes no column. */
export function readSource(file: string): Source | undefined {
  try {
    return { file: shortPath(file), text: readFileSync(file, 'utf8').replace(/^\uFEFF/, '') }
  } catch {
    return undefined
  }
}
