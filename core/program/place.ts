/** A spot in somebody's source file. Lines and columns count from 1. */
export interface Place {
  readonly file: string
  readonly line: number
  readonly column: number
  /** The text of that line, when the file could be read. */
  readonly code?: string
}

/** The places in a stack trace, innermost first. It reads the traces of Node, Chromium, Firefox and Safari. */
export function placesIn(stack: string): readonly Place[] {
  return stack.split('\n').flatMap((frame) => {
    const [, file, line, column] = FRAME_FORMS.map((form) => form.exec(frame.slice(0, 1000))).find(Boolean) ?? []
    return file === undefined ? [] : [{ file: pathOf(file), line: Number(line), column: Number(column) }]
  })
}

const FRAME_FORMS = [
  /^\s+at [^(]*\((.+):(\d+):(\d+)\)$/,
  /^\s+at (?:async )?(.+):(\d+):(\d+)$/,
  /^(?:[^@\s]*|\w+ code)@(.+):(\d+):(\d+)$/,
]

function pathOf(file: string): string {
  const path = file.startsWith('file://') ? decodeURIComponent(file.replace(/^file:\/\/(\/(?=\w:))?/, '')) : file
  return path.replaceAll('\\', '/')
}

/** The folder of this package, whether this file runs as source or from dist/. */
const LIBRARY = pathOf(import.meta.url ?? '').replace(/(dist\/)?core\/program\/place\.[jt]s$/, '')

/** Whether a file is the student's own: not Node's, this library's or another's. */
export function isStudentFile(file: string): boolean {
  const path = pathOf(file)
  if (!path.startsWith(LIBRARY)) return !/^node:|^<|\/node_modules\/|^https?:/.test(path)
  return (
    /^(games|lessons)\/|\.test\.ts$|\/fixtures\//.test(path.slice(LIBRARY.length)) ||
    !OURS.test(path.slice(LIBRARY.length))
  )
}

const OURS = /^(dist|core|world|universe|testing|compile|editor|classroom|node_modules)\/|^index\.ts$/

type PlaceFinder = (stack: string) => Place | undefined

let findPlace: PlaceFinder = (stack) => placesIn(stack).find(({ file }) => isStudentFile(file))

/** The innermost place in a stack trace that the student wrote. */
export const studentPlaceIn: PlaceFinder = (stack) => findPlace(stack)

/** For a thread whose stacks name no files, and which has a source map to find them by. */
export function findPlacesWith(finder: PlaceFinder): void {
  findPlace = finder
}

/** "at world.ts:12:5", and under it the line itself when it is known. */
export function describePlace({ file, line, column, code }: Place): string {
  const where = `at ${file}:${line}:${column}`
  if (code === undefined || column > 200) return where
  const shown = code.replaceAll('\t', ' ').slice(0, 240)
  return `${where}\n  ${line} | ${shown}\n  ${' '.repeat(String(line).length)} | ${' '.repeat(Math.max(0, column - 1))}^`
}
