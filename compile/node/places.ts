// How a file on the disk is named and quoted to the student.
import { readFileSync } from 'node:fs'
import { isAbsolute, relative } from 'node:path'
import type { Place } from '../../core/program/place.js'
import { placeInText } from '../source.js'

/** A path as short as it can be written from here. */
export function shortPath(file: string): string {
  const path = relative(process.cwd(), file)
  return path.startsWith('..') || isAbsolute(path) ? file : path
}

/** A place with the text of its line, and its file's short path. */
export function placeInFile({ file, line, column }: Place): Place {
  try {
    return placeInText(readFileSync(file, 'utf8'), { file: shortPath(file), line, column })
  } catch {
    return { file, line, column }
  }
}
