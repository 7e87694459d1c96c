// Code that parses, and that is not to be run.
import type * as b from '@babel/types'
import { boundBy, declarationOf } from '../../../compile/mistakes/names.js'
import {
  functionAround,
  type Node,
  outwardFrom,
  placeOf,
  sourceOf,
  textOf,
  within,
} from '../../../compile/mistakes/tree.js'
import type { Problem } from '../../../compile/problem.js'
import { placeAtOffset } from '../../../compile/source.js'

export const refusalIn = (tree: b.Program): Problem | undefined =>
  within(tree).flatMap((node) => [...assignedBy(node).flatMap(unassignable), ...unsupported(node)])[0] ??
  secondDefault(tree)

const refusal = (node: Node, message: string): Problem[] => [{ kind: 'syntax', message, place: placeOf(node) }]

/** Babel lets this pass in TypeScript, where a function may have several signatures. */
function secondDefault({ body }: b.Program): Problem | undefined {
  const [, second] = body.filter(
    (node) => node.type === 'ExportDefaultDeclaration' && !node.declaration.type.startsWith('TS'),
  )
  if (second === undefined) return undefined
  const place = placeAtOffset(sourceOf(second), (second.start ?? 0) + textOf(second).indexOf('default'))
  return { kind: 'syntax', message: 'Multiple exports with the same name "default"', place }
}

function assignedBy(node: Node): readonly b.Identifier[] {
  if (node.type === 'AssignmentExpression') return boundBy(node.left)
  return node.type === 'UpdateExpression' ? boundBy(node.argument) : []
}

function unassignable(variable: b.Identifier): readonly Problem[] {
  const declared = declarationOf(variable)
  const statement = declared && outwardFrom(declared).find(({ type }) => /Declaration|Function|Method|Catch/.test(type))
  if (statement?.type === 'ImportDeclaration') return refusal(variable, `Cannot assign to import "${variable.name}"`)
  const isConstant = statement?.type === 'VariableDeclaration' && statement.kind === 'const'
  return isConstant ? refusal(variable, `Cannot assign to "${variable.name}" because it is a constant`) : []
}

/** A linked file is the body of a plain function. */
function unsupported(node: Node): readonly Problem[] {
  const waits = node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await)
  if (waits && functionAround(node) === undefined)
    return refusal(node, 'In the editor and in an exported game, await can be used only inside an async function.')
  const isMeta = node.type === 'MetaProperty' && node.meta.name === 'import'
  return isMeta ? refusal(node, 'A program in the editor or in an exported game has no import.meta.') : []
}
