// Loads a student's TypeScript into this process.
import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Fault } from '../../core/program/fault.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { messageOf } from '../../core/text/show.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { type AnyWorld, isWorld } from '../../world/program.js'
import { noDefaultExport, ProblemError, wrongExport } from '../problem.js'
import { type Program, programOf } from '../program.js'
import { locate } from '../source-map.js'
import { checkImports } from './check-imports.js'
import { compile } from './compile.js'
import { MANIFEST } from './installation.js'
import { placeInFile, shortPath } from './places.js'
import { makeScratch, removeScratch } from './scratch.js'
import { readSource } from './sources.js'

type Exports = Readonly<Record<string, unknown>>

/** The latest version of each file that was loaded. */
const loaded = new Map<string, Program>()

let compiler = async (file: string): Promise<Program> => programOf(await compile(file, { kind: 'process' }))

/** Has something else compile the files that this process loads. It must throw a ProblemError for one that is wrong. */
export function compileWith(other: typeof compiler): void {
  compiler = other
}

const editions = new WeakMap<object, string>()

/** For a universe that was loaded from a file: a text that changes with its code, and with teachpack's version. */
export const editionOf = (universe: AnyUniverse): string | undefined => editions.get(universe)

/** Compiles a file, with whatever it imports, and gives its exports. Each call loads it afresh. */
export async function loadModule(path: string): Promise<Exports> {
  const file = resolve(path)
  const program = await compiler(file)
  loaded.set(file, program)
  const exported = await run(program, file)
  const universe = exported['default']
  if (isUniverse(universe))
    editions.set(universe, createHash('sha256').update(MANIFEST.version).update(program.code).digest('base64url'))
  return exported
}

/** Node is given the source map too, so that its stack traces have the student's own lines. */
async function run({ code, map }: Program, file: string): Promise<Exports> {
  const scratch = makeScratch()
  const script = join(scratch, 'program.mjs')
  try {
    const inlineMap = `data:application/json;base64,${Buffer.from(map.json).toString('base64')}`
    writeFileSync(script, `${code}//# sourceMappingURL=${inlineMap}\n`)
    process.setSourceMapsEnabled(true)
    return await import(pathToFileURL(script).href).catch((error: unknown) => failLoading(error, file))
  } finally {
    removeScratch(scratch)
  }
}

async function failLoading(error: unknown, file: string): Promise<never> {
  if (error instanceof SyntaxError) await checkImports(inputsOf(file))
  const place = error instanceof Error ? studentPlaceIn(error.stack ?? '') : undefined
  const message = messageOf(error)
  throw new ProblemError([{ kind: 'load', entry: shortPath(file), message, place: place && placeInFile(place) }])
}

/** The files that went into `file` when it was last loaded. */
const inputsOf = (file: string): readonly string[] => loaded.get(resolve(file))?.inputs ?? [file]

/** The default export of a file. */
export async function loadDefault(file: string): Promise<unknown> {
  const exported = await loadModule(file)
  if (exported['default'] === undefined) throw new ProblemError([noDefaultExport(shortPath(file), readSource(file))])
  return exported['default']
}

export const wrongDefault = (file: string, expected: string, given: unknown): ProblemError =>
  new ProblemError([wrongExport(shortPath(file), expected, given)])

export async function loadWorld(file: string): Promise<AnyWorld> {
  const program = await loadDefault(file)
  if (!isWorld(program)) throw wrongDefault(file, 'a world, made with bigBang', program)
  return program
}

export async function loadUniverse(file: string): Promise<AnyUniverse> {
  const program = await loadDefault(file)
  if (!isUniverse(program)) throw wrongDefault(file, 'a universe, made with universe', program)
  return program
}

/** A fault of a loaded program, with the student's line. */
export function locateFault(fault: Fault): Fault {
  if (fault.blame !== 'program' || fault.place !== undefined) return fault
  const inStack = studentPlaceIn(fault.stack)
  const all = [...loaded.values()]
  const own = all.filter(({ inputs }) => inStack !== undefined && inputs.includes(resolve(inStack.file)))
  const maps = (own.length > 0 ? own : all).map(({ map }) => map)
  return locate(fault, maps, inStack && placeInFile(inStack))
}
