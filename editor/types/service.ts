// TypeScript's language service, over a project's texts and the libraries' declarations.
import ts from '@typescript/typescript6'
import type { Declarations } from '../settings.js'
import type { Subject } from './calls.js'

/** Where a project's files are among the declarations. */
export const PROJECT = '/project/'

/** A file with brackets for a name is ours, and nothing imports it. */
const pathsIn = ({ texts }: Subject): string => [...texts.keys()].filter((path) => !path.startsWith('(')).join()

/** Gives the function that brings the service up to date with a project. */
export function makeService({ options, texts: declared }: Declarations): (subject: Subject) => ts.LanguageService {
  const settings = ts.convertCompilerOptionsFromJson(options, '/').options
  let subject: Subject = { texts: new Map(), roots: [] }
  const read = (file: string): string | undefined =>
    file.startsWith(PROJECT) ? subject.texts.get(file.slice(PROJECT.length)) : declared[file]
  const service = ts.createLanguageService({
    getCompilationSettings: () => settings,
    getScriptFileNames: () => subject.roots.map((root) => PROJECT + root),
    getScriptVersion: (file) => (file.startsWith(PROJECT) ? `${read(file)}` : ''),
    getScriptSnapshot: (file) =>
      read(file) === undefined ? undefined : ts.ScriptSnapshot.fromString(read(file) ?? ''),
    getCurrentDirectory: () => PROJECT,
    getDefaultLibFileName: () => '/lib.d.ts',
    useCaseSensitiveFileNames: () => true,
    fileExists: (file) => read(file) !== undefined,
    readFile: read,
  })
  return (latest) => {
    // An import that was not found is otherwise not looked for again.
    if (pathsIn(latest) !== pathsIn(subject)) service.cleanupSemanticCache()
    subject = latest
    return service
  }
}
