// Finds each name that is imported from where there is no such name. The words are esbuild's.
import type * as b from '@babel/types'
import * as E from 'fp-ts/lib/Either.js'
import { resolveImport, type Scope } from '../../../compile/imports.js'
import type { LibraryNames } from '../../../compile/missing-names.js'
import { declarationOf, declaredBy } from '../../../compile/mistakes/names.js'
import { type Node, outwardFrom, placeOf, within } from '../../../compile/mistakes/tree.js'
import type { Problem } from '../../../compile/problem.js'
import { nearestName } from '../../../core/text/spelling.js'

/** A file or a library, and the names that it exports. */
interface Exporter {
  readonly module: string
  readonly names: readonly string[]
}

/** `trees` has each file of the program by its path. */
export function missingImports(
  trees: ReadonlyMap<string, b.Program>,
  scope: Scope,
  libraries: LibraryNames,
): readonly Problem[] {
  /** It is undefined for what may have any name, such as JSON. `visited` is the files whose `export *` led here. */
  function exporterOf(specifier: string, importer: string, visited: readonly string[] = []): Exporter | undefined {
    const imported = resolveImport(scope, specifier, importer)
    if (E.isLeft(imported)) return undefined
    if ('library' in imported.right) {
      const names = libraries.get(imported.right.library)
      return names && { module: specifier, names }
    }
    const module = imported.right.file.path
    if (visited.includes(module)) return { module, names: [] }
    const parts = trees.get(module)?.body.map((statement) => {
      if (statement.type !== 'ExportAllDeclaration') return exportedBy(statement)
      return exporterOf(statement.source.value, module, [...visited, module])?.names.filter(
        (name) => name !== 'default',
      )
    })
    return parts?.every((names) => names !== undefined) ? { module, names: parts.flat() } : undefined
  }

  return [...trees].flatMap(([path, tree]) =>
    tree.body.flatMap((statement) => {
      if (statement.type !== 'ImportDeclaration') return []
      const exporter = exporterOf(statement.source.value, path)
      if (exporter === undefined) return []
      return statement.specifiers
        .flatMap((at) => (at.type === 'ImportNamespaceSpecifier' ? [] : { at, name: importedBy(at) }))
        .filter(({ name, at }) => !exporter.names.includes(name) && isValue(at.local, tree))
        .map(({ name, at }) => noSuchExport(exporter, name, at))
    }),
  )
}

function noSuchExport({ module, names }: Exporter, name: string, at: Node): Problem {
  const near = nearestName(name, names)
  const hint = near === undefined ? '' : `. Did you mean "${near}"?`
  return {
    kind: 'import',
    message: `No matching export in "${module}" for import "${name}"${hint}`,
    place: placeOf(at),
  }
}

const nameOf = (name: b.Identifier | b.StringLiteral): string => (name.type === 'Identifier' ? name.name : name.value)

function exportedBy(statement: b.Statement): readonly string[] {
  if (statement.type === 'ExportDefaultDeclaration') return ['default']
  if (statement.type !== 'ExportNamedDeclaration') return []
  const { declaration, specifiers } = statement
  const own = declaration && 'id' in declaration && declaration.id ? [declaration.id] : declaredBy(declaration)
  return [...own, ...specifiers.map(({ exported }) => exported)].map(nameOf)
}

const importedBy = (specifier: b.ImportSpecifier | b.ImportDefaultSpecifier): string =>
  specifier.type === 'ImportSpecifier' ? nameOf(specifier.imported) : 'default'

const NOT_RUN = /^(ImportDeclaration|TS(Type(?!Assertion)|Interface|Declare|ExpressionWith))/

/** An import that is unused, or that only types use, is left out of the program. */
const isValue = (local: b.Identifier, tree: b.Program): boolean =>
  within(tree).some(
    (node) =>
      node.type === 'Identifier' &&
      node.name === local.name &&
      declarationOf(node) === local &&
      !outwardFrom(node).some(({ type }) => NOT_RUN.test(type)),
  )
