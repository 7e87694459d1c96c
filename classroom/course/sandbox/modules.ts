import { createRequire } from 'node:module'
import { isAbsolute } from 'node:path'
import { SourceTextModule, SyntheticModule } from 'node:vm'
import type { Module } from './job.js'

export type Exports = Readonly<Record<string, unknown>>

const require = createRequire(import.meta.url)

/** In the sandbox, a program that saves a picture goes on as if it had. */
const SAVING_NOTHING = { saveImage: () => true, saveSvgImage: () => true }

/** Loads the libraries that some modules import. */
export async function loadLibraries(modules: readonly Module[]): Promise<ReadonlyMap<string, Exports>> {
  const names = [...new Set(modules.flatMap(({ libraries }) => libraries))]
  const load = async (name: string): Promise<Exports> => {
    if (!isAbsolute(name)) return { ...(await import(name)), ...(name === 'teachpack/image' && SAVING_NOTHING) }
    const copy = { ...(require(name) as Exports) }
    return { ...copy, default: copy }
  }
  return new Map(await Promise.all(names.map(async (name) => [name, await load(name)] as const)))
}

/** Runs a module and gives its exports. It can import `libraries` and nothing else, not even with import(). */
export async function evaluate(name: string, code: string, libraries: ReadonlyMap<string, Exports>): Promise<Exports> {
  const module = new SourceTextModule(code, { identifier: name })
  await module.link((specifier) => {
    const exports = Object.entries(libraries.get(specifier) ?? {})
    return new SyntheticModule(
      exports.map(([key]) => key),
      function () {
        for (const [key, value] of exports) this.setExport(key, value)
      },
    )
  })
  await module.evaluate()
  // An export named `then` would be taken for a promise, and called.
  return Object.fromEntries(Object.entries(module.namespace).filter(([key]) => key !== 'then'))
}
