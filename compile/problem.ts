// Mistakes in a student's files that show before the program runs, each at the student's own line.
import { readFileSync } from 'node:fs'
import { isAbsolute, relative, resolve } from 'node:path'
import type { BuildFailure, Message } from 'esbuild'
import { describePlace, type Place } from '../core/program/place.js'
import { PlainError } from '../core/text/plain-error.js'
import { printableLines } from '../core/text/show.js'
import { STAND_IN } from './node/libraries.js'

export interface Problem {
  /** 'Syntax error', 'Type error' and so on. */
  readonly title: string
  readonly message: string
  readonly place?: Place
}

export function describeProblem({ title, message, place }: Problem): string {
  return printableLines(`${title}: ${message}${place === undefined ? '' : `\n${describePlace(place)}`}`)
}

/** A file could not be bundled, or threw as it was loaded. `teachpack run` shows this and waits for the next save. */
export class ProblemError extends PlainError {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(describeProblem).join('\n\n'))
  }
}

/** A path as short as it can be written from here. */
export function shortPath(file: string): string {
  const path = relative(process.cwd(), file)
  return path.startsWith('..') || isAbsolute(path) ? file : path
}

/** A place with the text of its line, and its file's short path. */
export function placeInFile({ file, line, column }: Place): Place {
  try {
    return { file: shortPath(file), line, column, code: readFileSync(file, 'utf8').split(/\r?\n/)[line - 1] }
  } catch {
    return { file, line, column }
  }
}

/** What to throw for a failure of esbuild's, which was run in `folder`. */
export function bundlingError(failure: unknown, folder: string): unknown {
  const errors = (failure as Partial<BuildFailure> | undefined)?.errors
  return errors === undefined ? failure : new ProblemError(errors.slice(0, 5).map((error) => problemOf(error, folder)))
}

function problemOf({ text, location, pluginName, notes }: Message, folder: string): Problem {
  const isImport = pluginName !== '' || /^(Could not resolve|No matching export|No loader)/.test(text)
  // A file of ours is known to the student by the name that they imported it by.
  const message = text
    .replace(`"${STAND_IN}:`, '"')
    .replace(
      /"[^"]*\/dist\/(?:\w+\/)?(?:(\w+)\/)?index\.js"/,
      (_, part?: string) => `"teachpack${part === undefined ? '' : `/${part}`}"`,
    )
  const place = location && {
    file: shortPath(resolve(folder, location.file)),
    line: location.line,
    column: location.column + 1,
    code: location.lineText,
  }
  const guess = notes.map((note) => /^Did you mean to import (".*") instead/.exec(note.text)?.[1]).find(Boolean)
  return {
    title: isImport ? 'Import error' : 'Syntax error',
    message: guess === undefined ? message : `${message}. Did you mean ${guess}?`,
    place: place ?? undefined,
  }
}

export const noDefaultExport = (file: string): PlainError =>
  new PlainError(`${shortPath(file)} has no default export: its program goes after "export default".`)
