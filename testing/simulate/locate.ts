// A handler that produced something wrong, and did not throw, is in no stack: the stack only says where its program
// was made. A test has no source map to look the handler up in, so it is looked for in the source from there on.
import type { Fault } from '../../core/program/fault.js'
import { type Place, studentPlaceIn } from '../../core/program/place.js'
import { node } from './node-modules.js'

let locator = inSourceFiles

/** The fault with its handler's line, where that can be found. */
export const locate = (fault: Fault): Fault => locator(fault)

/** For a thread that has no files, but has a source map. */
export function locateWith(other: typeof locate): void {
  locator = other
}

function inSourceFiles(fault: Fault): Fault {
  const madeAt = fault.blame === 'program' && fault.handlerText ? studentPlaceIn(fault.stack) : undefined
  const clause = madeAt && find(madeAt.file, new RegExp(`(?<=^\\s*|[{,]\\s*)${fault.clause}\\s*[:(,}]`), madeAt.line)
  if (clause === undefined) return fault
  const written = clause.code?.slice(clause.column - 1) ?? ''
  const name = /^(?:\w+:\s*)?(\w+)\s*(?:[,}]|$)/.exec(written)?.[1]
  return { ...fault, place: (name === undefined ? undefined : definitionOf(name, clause.file)) ?? clause }
}

/** Where a name is defined: in this file, or in one that it imports the name from. */
function definitionOf(name: string, file: string): Place | undefined {
  const definition = new RegExp(`(?<=\\b(?:function|const) )${name}\\b`)
  const from = new RegExp(`import\\s*{[^}]*\\b${name}\\b[^}]*}\\s*from\\s*['"](\\.[^'"]*?)(?:\\.[jt]s)?['"]`).exec(
    textOf(file),
  )?.[1]
  const files =
    from === undefined
      ? [file]
      : ['ts', 'js'].map((ending) => node?.path.resolve(file, '..', `${from}.${ending}`) ?? file)
  const places = files.flatMap((each) => find(each, definition, 1) ?? [])
  // With a second definition of the name, there is no telling which was meant.
  return places.find((place) => find(place.file, definition, place.line + 1) === undefined)
}

function find(file: string, pattern: RegExp, fromLine: number): Place | undefined {
  const lines = textOf(file).split(/\r?\n/)
  const at = lines.findIndex((line, index) => index >= fromLine - 1 && line.length < 1000 && pattern.test(line))
  const code = lines[at]
  return code === undefined ? undefined : { file, line: at + 1, column: code.search(pattern) + 1, code }
}

const textOf = (file: string): string =>
  node?.fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? node.fs.readFileSync(file, 'utf8') : ''
