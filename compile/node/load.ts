// Loads a student's TypeScript into this process.
import { createHash } from 'node:crypto'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import type { Fault } from '../../core/program/fault.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, show } from '../../core/text/show.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { type AnyWorld, isWorld } from '../../world/program.js'
import { checkImports } from './check-imports.js'
import { librariesForNode } from './libraries.js'
import { MANIFEST } from './installation.js'
import { bundlingError, noDefaultExport, placeInFile, ProblemError, shortPath } from '../problem.js'
import { SourceMap } from '../source-map.js'

/** What is known of the latest version of each file that was loaded. */
const loaded = new Map<string, { readonly map: SourceMap; readonly inputs: readonly string[] }>()

const editions = new WeakMap<object, string>()

/** For a universe that was loaded from a file: a text that changes with its code, and with teachpack's version. */
export const editionOf = (universe: AnyUniverse): string | undefined => editions.get(universe)

/** Bundles a file, with whatever it imports, and gives its exports. Each call loads it afresh. */
export async function loadModule(path: string): Promise<Readonly<Record<string, unknown>>> {
  const file = resolve(path)
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'teachpack-')))
  const outfile = join(scratch, 'program.mjs')
  try {
    const code = await bundle(file, outfile)
    process.setSourceMapsEnabled(true)
    const exported: Readonly<Record<string, unknown>> = await import(pathToFileURL(outfile).href).catch(
      (error: unknown) => failLoading(error, file),
    )
    const program = exported['default']
    if (isUniverse(program))
      editions.set(program, createHash('sha256').update(MANIFEST.version).update(code).digest('base64url'))
    return exported
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

/** Writes the bundle to `outfile`, and gives its code. */
async function bundle(file: string, outfile: string): Promise<string> {
  const folder = dirname(file)
  const { outputFiles, metafile } = await build({
    entryPoints: [file],
    absWorkingDir: folder,
    outfile,
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: 'external',
    // A package of the student's own may be CommonJS, and call require.
    banner: {
      js: `import { createRequire as __requireFrom } from 'node:module'; const require = __requireFrom(${JSON.stringify(file)});`,
    },
    loader: { '.css': 'empty' },
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [librariesForNode],
  }).catch((failure: unknown) => Promise.reject(bundlingError(failure, folder)))

  const [code = '', map = ''] = ['.mjs', '.map'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  )
  writeFileSync(
    outfile,
    `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString('base64')}\n`,
  )
  const inputs = Object.keys(metafile.inputs).map((input) => resolve(folder, input))
  loaded.set(file, { map: new SourceMap(code, map, dirname(outfile)), inputs })
  return code
}

async function failLoading(error: unknown, file: string): Promise<never> {
  if (error instanceof SyntaxError) await checkImports(inputsOf(file))
  const place = error instanceof Error ? studentPlaceIn(error.stack ?? '') : undefined
  const message = messageOf(error)
  throw new ProblemError([{ title: `Error in ${shortPath(file)}`, message, place: place && placeInFile(place) }])
}

/** The files that went into `file` when it was last loaded. */
export const inputsOf = (file: string): readonly string[] => loaded.get(resolve(file))?.inputs ?? [file]

/** The default export of a file. */
export async function loadDefault(file: string): Promise<unknown> {
  const exported = await loadModule(file)
  if (exported['default'] === undefined) throw noDefaultExport(file)
  return exported['default']
}

export function wrongDefault(file: string, expected: string, given: unknown): PlainError {
  const found = isWorld(given) ? 'a world' : isUniverse(given) ? 'a universe' : show(given, 60)
  return new PlainError(`The default export of ${shortPath(file)} should be ${expected}, but it is ${found}.`)
}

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
  const ofHandler = (own.length > 0 ? own : all).map(({ map }) => map.handlerPlace(fault)).find(Boolean)
  return { ...fault, place: ofHandler ?? (inStack && placeInFile(inStack)) }
}
