// Runs what link.ts has made.

/** What an import means: a file's path, or a library's name. */
export type Meaning = { readonly path: string } | { readonly library: string }

export type Exports = Readonly<Record<string, unknown>>

interface LinkedModule {
  readonly path: string
  readonly imports: Readonly<Record<string, Meaning>>
  readonly body: (require: (specifier: string) => unknown, exports: object, module: object) => void
}

declare global {
  /** Where a linked script leaves its modules. None of them has been run. */
  var linkedModules: readonly LinkedModule[] | undefined
}

/**
 * Runs the linked script that was loaded last, and gives its entry's exports. Each file runs once, when it is first
 * imported, so files may import each other.
 */
export function runLinked(library: (name: string) => unknown): Exports {
  const modules = globalThis.linkedModules ?? []
  const started = new Map<string, { exports: Exports }>()

  function load(path: string | undefined): Exports {
    const found = modules.find((each) => each.path === path) as LinkedModule
    const known = started.get(found.path)
    if (known !== undefined) return known.exports
    const module = { exports: {} }
    started.set(found.path, module)
    const { imports, body } = found
    function require(specifier: string): unknown {
      const meaning = imports[specifier]
      if (meaning === undefined)
        throw new Error(`A program cannot import "${specifier}" by a name that is worked out as it runs.`)
      return 'path' in meaning ? load(meaning.path) : library(meaning.library)
    }
    body(require, module.exports, module)
    return module.exports
  }
  return load(modules[0]?.path)
}
