// Compiles where there is no esbuild and no Node. A transformer does one file at a time, and this links them up.
import * as E from 'fp-ts/lib/Either.js'
import jsTokens from 'js-tokens'
import type { Place } from '../core/program/place.js'
import { messageOf } from '../core/text/show.js'
import { resolveImport, type Scope, type SourceFile } from './imports.js'
import { MOST_PROBLEMS, type Problem } from './problem.js'
import type { Compiled, Program } from './program.js'
import type { Meaning } from './run-linked.js'
import { SourceMap } from './source-map.js'
import { placeAtOffset, type Source } from './source.js'
import { explainSyntax } from './syntax-errors.js'

/** Turns one file into a CommonJS module and its source map, or says why it could not be read. */
export type Transformer = (source: Source) => E.Either<Problem, Transformed>

export interface Transformed {
  readonly code: string
  readonly map: object
}

/** One file of the program. `imports` has what each of its specifiers means. */
interface Module extends Transformed {
  readonly imports: Map<string, Meaning>
}

/** Compiles `entry` and all that it imports, as a script for run-linked.ts. */
export function link(entry: string, scope: Scope, transformer: Transformer): Compiled {
  const modules = new Map<string, Module>()
  const problems: Problem[] = []
  const seen = new Set<string>()

  function add(file: SourceFile): void {
    if (seen.has(file.path)) return
    seen.add(file.path)
    const transformed = transform(file, transformer)
    if (E.isLeft(transformed)) return void problems.push(transformed.left)

    const { code, map } = transformed.right
    const imports: Module['imports'] = new Map()
    modules.set(file.path, { code, map, imports })
    for (const { specifier, line, column } of requiresIn(code)) {
      const imported = resolveImport(scope, specifier, file.path)
      if (E.isLeft(imported)) {
        const place = new SourceMap(code, JSON.stringify(map), () => file.path).placeAt(line, column)
        problems.push({ kind: 'import', message: imported.left, place: place && atSpecifier(place, specifier) })
      } else if ('file' in imported.right) {
        imports.set(specifier, { path: imported.right.file.path })
        add(imported.right.file)
      } else imports.set(specifier, imported.right)
    }
  }

  const first = resolveImport(scope, entry)
  if (E.isLeft(first)) return E.left([{ kind: 'import', message: first.left }])
  if ('file' in first.right) add(first.right.file)
  return problems.length > 0 ? E.left(problems.slice(0, MOST_PROBLEMS)) : E.right(joined(modules))
}

/** A source map leads only to the start of an import. */
const atSpecifier = (place: Place, specifier: string): Place => ({
  ...place,
  column: Math.max(place.column, place.code?.lastIndexOf(specifier) ?? 0),
})

function transform(file: SourceFile, transformer: Transformer): E.Either<Problem, Transformed> {
  const read = E.tryCatch(file.text, (error): Problem => ({ kind: 'import', message: messageOf(error) }))
  if (E.isLeft(read)) return read
  const source = { file: file.path, text: read.right }
  const transformed = (/\.json$/i.test(file.path) ? fromJson : transformer)(source)
  if (E.isLeft(transformed)) return E.left(explainSyntax(transformed.left, source) ?? transformed.left)
  const { code, map } = transformed.right
  return E.right({ code, map: { ...map, sources: [source.file], sourcesContent: [source.text] } })
}

const fromJson: Transformer = (source) =>
  E.tryCatch(
    () => ({ code: `module.exports = ${JSON.stringify(JSON.parse(source.text))}`, map: { mappings: '', names: [] } }),
    (error) => ({
      kind: 'syntax',
      message: `${source.file} is not JSON: ${messageOf(error)}`,
      place: placeAtOffset(source, Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? 0)),
    }),
  )

/** Each `require('…')` in some code, and where it is. One in a comment or in a string is only text. */
function* requiresIn(code: string): Generator<{ specifier: string; line: number; column: number }> {
  let before = ['', '', '']
  let offset = 0
  for (const { type, value } of jsTokens(code)) {
    if (type === 'StringLiteral' && before[0] !== '.' && before[1] === 'require' && before[2] === '(') {
      const lines = code.slice(0, offset).split('\n')
      yield { specifier: value.slice(1, -1), line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
    }
    if (value.trim() !== '') before = [...before.slice(1), value]
    offset += value.length
  }
}

/** The modules as one script, whose source map has a section for each. The first is the entry. */
function joined(modules: ReadonlyMap<string, Module>): Program {
  let code = 'globalThis.linkedModules = [\n'
  const sections: object[] = []
  for (const [path, module] of modules) {
    const imports = JSON.stringify(Object.fromEntries(module.imports))
    code += `{ path: ${JSON.stringify(path)}, imports: ${imports}, body: (require, exports, module) => {\n`
    sections.push({ offset: { line: code.split('\n').length - 1, column: 0 }, map: module.map })
    code += `${module.code}\n} },\n`
  }
  code += ']\n'
  const imported = [...modules.values()].flatMap(({ imports }) => [...imports.values()])
  return {
    code,
    style: '',
    map: new SourceMap(code, JSON.stringify({ version: 3, sections }), (source) => source),
    inputs: [...modules.keys()],
    libraries: [...new Set(imported.flatMap((each) => ('library' in each ? each.library : [])))],
  }
}
