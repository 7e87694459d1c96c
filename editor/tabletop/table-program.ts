// From a prototype and its scripts to a universe that a worker can host.
import * as E from 'fp-ts/lib/Either.js'
import { beside } from '../../core/text/paths.js'
import { type Problem, ProblemError } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'
import { compile } from '../compiling/compile.js'
import { downloadJson } from '../sandbox/downloads.js'
import type { Parcel } from '../sandbox/parcel.js'
import { type Files, headersWith, PROTOTYPE_ADDRESS, TABLETOP_ADDRESS, type TabletopCode } from '../settings.js'

export interface TableProgram {
  readonly universe: Parcel
  readonly code: TabletopCode
  readonly notes: readonly Problem[]
}

/** 'game/prototype.yaml:7: …' is about a line. */
function problemOf(kind: 'other' | 'remark', words: string, file: string): Problem {
  const [, line, message = words] = words.startsWith(`${file}:`)
    ? (/^(\d+): (.*)/.exec(words.slice(file.length + 1)) ?? [])
    : []
  return { kind, message, place: line === undefined ? undefined : { file, line: Number(line), column: 1 } }
}

const ONE_FILE =
  'The editor plays a prototype that is all in one file. For card lists and pictures, download the project and use teachpack run.'

async function checked(
  path: string,
  text: string,
  password: string | undefined,
): Promise<{ readonly prototype: unknown; readonly notes: readonly string[] }> {
  const request = { method: 'POST', headers: headersWith(password), body: JSON.stringify({ path, text }) }
  const response = await fetch(PROTOTYPE_ADDRESS, request).catch(() => undefined)
  if (response === undefined) throw new PlainError('The server reads a prototype, and it is out of reach.')
  if (response.ok) return (await response.json()) as Awaited<ReturnType<typeof checked>>
  const lines = (await response.text()).split('\n')
  const mistakes = lines.length > 1 ? lines.slice(1) : lines
  const advice = /\.(csv|tsv|xlsx|png|jpe?g|svg|webp)\b/i.test(mistakes.join()) ? [ONE_FILE] : []
  throw new ProblemError([...mistakes, ...advice].map((line) => problemOf('other', line, path)))
}

const entryText = (prototype: unknown, hasScripts: boolean): string => `
import { rehearse, tabletopUniverse } from './(tabletop)/universe'
${hasScripts ? "import * as own from './scripts'" : 'const own = {}'}
const cipher = { encrypt() { throw 'A table in the editor cannot be saved.' }, decrypt() {} }
const { scripts, setUp } = { ...own }
if (${hasScripts} && typeof setUp !== 'function') throw new Error('scripts.ts should export setUp, a function that adds its actions and listeners.')
const rules = { prototype: JSON.parse(${JSON.stringify(JSON.stringify(prototype))}), cipher, scripts, setUp }
const problem = ${hasScripts} ? rehearse(rules) : undefined
if (problem !== undefined) throw new Error('scripts.ts cannot set up a table. ' + problem)
export default tabletopUniverse(rules)`

/** Throws what is wrong. `path` is the prototype's. */
export async function tableProgram(
  files: Files,
  path: string,
  password: string | undefined,
  signal: AbortSignal,
): Promise<TableProgram> {
  const [{ prototype, notes }, code] = await Promise.all([
    checked(path, String(files.get(path)), password),
    downloadJson<TabletopCode>(TABLETOP_ADDRESS),
  ])
  const entry = beside(path, '(table).ts')
  const sources = Object.entries(code.sources).map(
    ([name, text]) => [beside(path, `(tabletop)/${name}`), text] as const,
  )
  const all = new Map([...files, ...sources]).set(entry, entryText(prototype, files.has(beside(path, 'scripts.ts'))))
  const compiled = await compile(all, entry, signal)
  if (E.isLeft(compiled)) throw new ProblemError(compiled.left)
  return { universe: compiled.right, code, notes: notes.map((note) => problemOf('remark', note, path)) }
}
