// From a path to a checked prototype, or to every mistake in it, each with its file and line.
import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { counted, printable, show } from '../../core/text/show.js'
import type { Prototype } from '../../games/tabletop/prototype.js'
import { inPackage } from '../../compile/node/installation.js'
import type { ListReading } from './card-list/read.js'
import { openWorkbooks } from './card-list/sheets.js'
import { isBlank } from './reading/codecs.js'
import { type Parsed, parseFile, type Remark } from './reading/document.js'
import { MEGABYTE, problemWithFile, readText } from './reading/folder.js'
import { decodePrototype } from './format.js'
import type { Picture } from './reading/pictures.js'

/** A good prototype. `scripts` is the path of the scripts.ts beside its `file`, if there is one. */
export type Checked = {
  readonly file: string
  readonly prototype: Prototype
  readonly pictures: readonly Picture[]
  readonly scripts: string | undefined
  readonly notes: readonly string[]
}

const MOST_SHOWN = 200

const TABLETOP = inPackage('games', 'tabletop')

/** Reads a prototype file, a folder that has one, or 'tabletop' for the example. Throws a PlainError if it is bad. */
export async function readPrototype(path: string): Promise<Checked> {
  const file = locate(path)
  const folder = dirname(file)
  const own = basename(file)
  const words = ({ file: name, line, text }: Remark): string => printable(`${join(folder, name)}:${line}: ${text}`)
  const shown = (remarks: readonly Remark[]): { readonly lines: readonly string[]; readonly count: number } => {
    const lines = [...new Set(inOrder(remarks, own).map(words))]
    const more = lines.length > MOST_SHOWN ? [`… and ${lines.length - MOST_SHOWN} more.`] : []
    return { lines: [...lines.slice(0, MOST_SHOWN), ...more], count: lines.length }
  }
  const refuse = (mistakes: readonly Remark[]): never => {
    const { lines, count } = shown(mistakes)
    throw new PlainError([printable(`${file} has ${counted(count, 'mistake')}:`), ...lines].join('\n'))
  }

  const notes: Remark[] = []
  const parsed = parseFile(
    own,
    readText(file, (text) => notes.push({ file: own, line: 1, text })),
  )
  if (E.isLeft(parsed)) return refuse(parsed.left)
  if (isBlank(parsed.right.data)) return refuse([{ file: own, line: 1, text: "it is empty. Begin with 'version: 1'." }])

  const remark = (context: t.Context, text = ''): Remark => place(own, parsed.right, context, text)
  const workbooks = await openWorkbooks(folder, parsed.right.data)
  const reading: ListReading = {
    folder,
    pictures: new Map(),
    notes,
    workbooks,
    note: (...said) => notes.push(remark(...said)),
  }
  const decoded = decodePrototype(parsed.right.data, reading, 'Prototype')
  if (E.isLeft(decoded)) return refuse(decoded.left.map(({ context, message }) => remark(context, message)))
  return {
    file: resolve(file),
    prototype: decoded.right,
    pictures: [...reading.pictures.values()],
    scripts: filesIn(folder, /^scripts\.ts$/i).map((one) => resolve(one))[0],
    notes: shown([...parsed.right.notes, ...notes]).lines,
  }
}

const filesIn = (folder: string, pattern: RegExp): readonly string[] =>
  readdirSync(folder)
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name))

function locate(path: string): string {
  const isExample = (path === 'tabletop' && !existsSync(path)) || resolve(path) === TABLETOP
  if (isExample) return join(TABLETOP, 'example', 'prototype.yaml')
  if (!existsSync(path)) throw new PlainError(`There is no file or folder ${show(path, 300)}.`)
  const [file, other] = statSync(path).isDirectory() ? filesIn(path, /^prototype\.(ya?ml|json)$/i) : [path]
  if (file === undefined) throw new PlainError(`${show(path, 300)} has no prototype.yaml or prototype.json.`)
  if (other !== undefined) throw new PlainError(`Name one of ${show(file, 300)} and ${show(other, 300)}.`)
  const problem = problemWithFile(file, file, 2 * MEGABYTE)
  if (problem !== undefined) throw new PlainError(problem)
  return file
}

/** Where a context points: into the prototype file, or to the row of a card list that it begins with. */
function place(file: string, parsed: Parsed, [start, ...steps]: t.Context, text: string): Remark {
  const path = steps.map(({ key }) => key)
  const last = path.findLast((key) => !/^\d+$/.test(key))
  const said = last === undefined ? text : `${last.slice(0, 40)}: ${text}`
  if (start?.key) return { file: start.key, line: Number(start.actual), text: said }
  return { file, line: parsed.lineOf(path), text: said }
}

const inOrder = (remarks: readonly Remark[], first: string): readonly Remark[] =>
  remarks.toSorted(
    (a, b) => Number(b.file === first) - Number(a.file === first) || a.file.localeCompare(b.file) || a.line - b.line,
  )
