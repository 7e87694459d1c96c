// What the names in a student's files stand for.
import type * as b from '@babel/types'
import { bare, fieldName, isFunction, type Node, outwardFrom, parentOf, sourceOf, treesAround, within } from './tree.js'

/** The names that a pattern such as `{ x, y: [top] }` gives values to. */
export function boundBy(pattern: Node | null | undefined): readonly b.Identifier[] {
  if (pattern?.type === 'Identifier') return [pattern]
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(boundBy)
  if (pattern?.type === 'ObjectPattern') return pattern.properties.flatMap(boundBy)
  if (pattern?.type === 'ObjectProperty') return boundBy(pattern.value)
  if (pattern?.type === 'AssignmentPattern') return boundBy(pattern.left)
  return pattern?.type === 'RestElement' ? boundBy(pattern.argument) : []
}

/** The names that a statement declares for the block that it is in. */
export function declaredBy(node: Node | null | undefined): readonly b.Identifier[] {
  if (node?.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundBy(id))
  if (node?.type === 'FunctionDeclaration' || node?.type === 'ClassDeclaration') return boundBy(node.id)
  if (node?.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local)
  return node?.type === 'ExportNamedDeclaration' ? declaredBy(node.declaration) : []
}

function declaredIn(scope: Node): readonly b.Identifier[] {
  if (isFunction(scope)) return scope.params.flatMap(boundBy)
  if (scope.type === 'Program' || scope.type === 'BlockStatement') return scope.body.flatMap(declaredBy)
  if (scope.type === 'SwitchStatement') return scope.cases.flatMap(({ consequent }) => consequent.flatMap(declaredBy))
  if (scope.type === 'ForOfStatement' || scope.type === 'ForInStatement') return declaredBy(scope.left)
  if (scope.type === 'ForStatement') return declaredBy(scope.init)
  return scope.type === 'CatchClause' ? boundBy(scope.param) : []
}

const scopes = new WeakMap<Node, ReadonlyMap<string, b.Identifier>>()

function lookUp(name: string, scope: Node): b.Identifier | undefined {
  if (!scopes.has(scope)) scopes.set(scope, new Map(declaredIn(scope).map((id) => [id.name, id])))
  return scopes.get(scope)?.get(name)
}

/** Whether a node is the name of a variable, and not that of a field. */
export function isVariable(node: Node): node is b.Identifier {
  const parent = parentOf(node)
  if (node.type !== 'Identifier' || parent === undefined) return false
  const isField = ('property' in parent && parent.property === node) || ('key' in parent && parent.key === node)
  return !isField || fieldName(parent) === undefined
}

/** Where a variable got its name, in whichever of the student's files. It is undefined for a global. */
export function declarationOf(node: Node): b.Identifier | undefined {
  if (!isVariable(node)) return undefined
  const declared = outwardFrom(node).reduce<b.Identifier | undefined>(
    (found, scope) => found ?? lookUp(node.name, scope),
    undefined,
  )
  const imported = declared && importOf(declared)
  if (imported === undefined || !imported.from.startsWith('.')) return declared
  const tree = treesAround(node).find((each) => stemOf(sourceOf(each).file) === stemOf(imported.from))
  return (tree && lookUp(imported.name, tree)) ?? declared
}

const stemOf = (path: string): string | undefined => /([^/\\]+?)([/\\]index)?(\.\w+)?$/.exec(path)?.[1]

/** A name that a module exports, or '*' for all of them. */
interface Import {
  readonly from: string
  readonly name: string
}

function importOf(declared: b.Identifier): Import | undefined {
  const [, specifier, declaration] = outwardFrom(declared)
  if (declaration?.type !== 'ImportDeclaration') return undefined
  const imported = specifier?.type === 'ImportSpecifier' ? specifier.imported : undefined
  return { from: declaration.source.value, name: imported?.type === 'Identifier' ? imported.name : '*' }
}

/** The part of teachpack that an expression names, as `circle` and `image.circle` may. */
export function ourNameOf(node: Node): Import | undefined {
  const declared = declarationOf(node.type === 'MemberExpression' ? node.object : node)
  const imported = declared && importOf(declared)
  if (imported === undefined || !/^teachpack(\/|$)/.test(imported.from)) return undefined
  if (node.type !== 'MemberExpression') return imported
  return imported.name === '*' ? { ...imported, name: fieldName(node) ?? '' } : undefined
}

/** What an expression stands for: a name leads to its function, or to the value of its constant. */
export function valueOf(node: Node, hops = 5): Node {
  const inner = bare(node)
  const declared = declarationOf(inner)
  if (declared === undefined || hops === 0) return inner
  const [, owner, statement] = outwardFrom(declared)
  if (owner?.type === 'FunctionDeclaration' && owner.id === declared) return owner
  const isConstant = statement?.type === 'VariableDeclaration' && statement.kind === 'const'
  return isConstant && owner?.type === 'VariableDeclarator' && owner.init ? valueOf(owner.init, hops - 1) : inner
}

/** Whether a name that is declared in `scope` is mentioned again there. */
export const isUsed = (declared: b.Identifier, scope: Node): boolean =>
  within(scope).some((node) => node !== declared && isVariable(node) && node.name === declared.name)

/** Some code, and each of the student's functions that it may come to call. */
export function reachedFrom(roots: readonly Node[]): ReadonlySet<Node> {
  const reached = new Set(roots)
  for (const code of reached)
    for (const node of within(code)) {
      const value = node.type === 'Identifier' ? valueOf(node) : undefined
      if (isFunction(value)) reached.add(value)
    }
  return reached
}
