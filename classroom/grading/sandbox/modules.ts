import { createRequire } from 'node:module'
import { type Module, SourceTextModule, SyntheticModule } from 'node:vm'

export type Exports = Readonly<Record<string, unknown>>

/** A copy of the exports of one of Node's modules, or of a CommonJS file. */
export function required(name: string): Exports {
  const copy = { ...(createRequire(import.meta.url)(name) as Exports) }
  return { ...copy, default: copy }
}

/**
 * Runs a module and gives its exports. It can import what `find` gives and nothing else, and with import() only `later`.
 * `name` is what stack traces call it, and `url` is its import.meta.url.
 */
export async function evaluate(
  name: string,
  code: string,
  find: (specifier: string) => object | Promise<object>,
  { url, later = [] }: { readonly url?: string; readonly later?: readonly string[] } = {},
): Promise<Exports> {
  const module = new SourceTextModule(code, {
    identifier: name,
    initializeImportMeta: (meta) => void Object.assign(meta, { url }),
    async importModuleDynamically(specifier) {
      if (!later.includes(specifier))
        throw new Error(`An exercise cannot import "${specifier}" by a name that is worked out as it runs.`)
      const found = moduleOf(await find(specifier))
      await found.link(() => found)
      await found.evaluate()
      return found
    },
  })
  await module.link(async (specifier) => moduleOf(await find(specifier)))
  await module.evaluate()
  // An export named `then` would be taken for a promise, and called.
  return Object.fromEntries(Object.entries(module.namespace).filter(([key]) => key !== 'then'))
}

/** Node 20 holds a linked module only weakly, and crashes if it has been collected by the time that it is to run. */
const kept: Module[] = []

function moduleOf(exports: object): Module {
  const module = new SyntheticModule(Object.keys(exports), function () {
    for (const [key, value] of Object.entries(exports)) this.setExport(key, value)
  })
  kept.push(module)
  return module
}
