import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { LibraryNames } from '../missing-names.js'
import { ENTRY_POINTS, resolveHere } from './installation.js'

let names: Promise<LibraryNames> | undefined

/** This loads all of teachpack, so it is asked for only once a name has gone missing. */
export const libraryNames = (): Promise<LibraryNames> =>
  (names ??= Promise.all(ENTRY_POINTS.map(async (name) => [name, await namesIn(resolveHere(name))] as const)).then(
    (entries) => new Map(entries),
  ))

/** Types leave no trace when a module is loaded, so they are read from its declarations. */
async function namesIn(file: string): Promise<readonly string[]> {
  const declarations = readFileSync(file.replace(/\.js$/, '.d.ts'), 'utf8')
  const exports = declarations.match(/^export (type )?\{[^}]*\}|^export (interface|type) \w+/gm)?.join() ?? ''
  return [...Object.keys((await import(pathToFileURL(file).href)) as object), ...(exports.match(/\b[A-Z]\w*/g) ?? [])]
}
