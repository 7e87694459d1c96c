// Slips of the pen that are legal JavaScript, and that mean something else than they seem to.
import type * as b from '@babel/types'
import type { Code, Finding } from './code.js'
import { isPure } from './effects.js'
import { bare, fieldName, type Node, parentOf, quoted, textOf, within } from './tree.js'

const CHECKS = [assignmentAsTest, loneAlternative, emptyBranch, repeatedField, undoneField, repeatedCase, afterReturn]

export const slips = ({ nodes }: Code): readonly Finding[] =>
  nodes.flatMap((node) => CHECKS.flatMap((check) => check(node) ?? []))

const isLiteral = (node: Node): boolean => /^(String|Numeric|Boolean|Null)Literal$/.test(bare(node).type)

/** The `if`, loop or `? :` whose condition a node is, or is a part of. */
function testedBy(node: Node): Node | undefined {
  const parent = parentOf(node)
  if (parent === undefined) return undefined
  if (parent.type === 'LogicalExpression' || (parent.type === 'UnaryExpression' && parent.operator === '!'))
    return testedBy(parent)
  return parent.type !== 'SwitchCase' && 'test' in parent && parent.test === node ? parent : undefined
}

/** `if (key = 'left')`. Extra parentheses say that it is meant, and so does a loop that takes the next of something. */
function assignmentAsTest(node: Node): Finding | undefined {
  if (node.type !== 'AssignmentExpression' || node.operator !== '=') return undefined
  const { left, right } = node
  // In `key = 'left' ? a : b`, the whole of the choice is assigned.
  const isChoice = right.type === 'ConditionalExpression' && isLiteral(right.test)
  const tester = testedBy(node)
  const isMeant = !isLiteral(right) && (node.extra?.['parenthesized'] === true || tester?.type === 'WhileStatement')
  if (!isChoice && (tester === undefined || isMeant)) return undefined
  const name = quoted(left)
  return { at: node, message: `A single = gives ${name} a new value, and compares nothing. To compare, write ===.` }
}

/** `key === 'left' || 'right'`. */
function loneAlternative(node: Node): Finding | undefined {
  if (node.type !== 'LogicalExpression' || node.operator === '??' || !isLiteral(node.right)) return undefined
  const { left, right } = node
  if (left.type !== 'BinaryExpression' || !/^[!=]==?$/.test(left.operator) || left.right.type !== right.type)
    return undefined
  if (right.type === 'BooleanLiteral' || right.type === 'NullLiteral') return undefined
  const meant = `${quoted(left.left)} ${left.operator} ${quoted(right)}`
  const message = `${quoted(right)} is not compared with anything here. Each side of ${node.operator} needs a whole comparison, such as ${meant}.`
  return { at: right, message, explains: [node] }
}

/** `if (isOver); { … }`. */
function emptyBranch(node: Node): Finding | undefined {
  if (node.type !== 'IfStatement' || node.consequent.type !== 'EmptyStatement') return undefined
  const message = 'This semicolon ends the if, so what follows runs whether the condition holds or not.'
  return { at: node.consequent, message, explains: [node, ...statementsAfter(node)] }
}

function statementsAfter(statement: Node): readonly b.Statement[] {
  const parent = parentOf(statement)
  const all = parent?.type === 'BlockStatement' ? parent.body : parent?.type === 'SwitchCase' ? parent.consequent : []
  return all.slice(all.indexOf(statement as b.Statement) + 1)
}

/** The first two of some nodes that have the same text. */
function twinsAmong<T extends Node>(nodes: readonly T[], textFor: (node: T) => string | undefined): readonly T[] {
  const seen = new Map<string | undefined, T>()
  for (const node of nodes) {
    const text = textFor(node)
    const first = seen.get(text)
    if (text !== undefined && first !== undefined) return [first, node]
    seen.set(text, node)
  }
  return []
}

/** `{ onKey: left, onKey: right }`. */
function repeatedField(node: Node): Finding | undefined {
  if (node.type !== 'ObjectExpression') return undefined
  const fields = node.properties.filter((field) => field.type !== 'ObjectMethod' || field.kind === 'method')
  const [first, second] = twinsAmong(fields, fieldName)
  if (first === undefined || second === undefined) return undefined
  return {
    at: first,
    message: `${fieldName(first)} is given twice, and this first one is ignored.`,
    also: { at: second, message: 'This one takes its place:' },
    explains: fields.flatMap((field) => (fieldName(field) === fieldName(first) && 'key' in field ? field.key : [])),
  }
}

/** `{ x: ball.x + 1, ...ball }`. */
function undoneField(node: Node): Finding | undefined {
  const object = parentOf(node)
  if (node.type !== 'SpreadElement' || object?.type !== 'ObjectExpression') return undefined
  const old = textOf(node.argument)
  const undone = object.properties.slice(0, object.properties.indexOf(node)).find((field) => {
    const reads = (part: Node): boolean =>
      part.type === 'MemberExpression' &&
      textOf(part) === `${old}.${fieldName(field)}` &&
      parentOf(part)?.type !== 'LogicalExpression'
    return within(field).some(reads)
  })
  if (undone === undefined) return undefined
  const message = `This ${fieldName(undone)} is lost, because ${quoted(node)} comes after it and puts the old one back. Put ${quoted(node)} first.`
  return { at: undone, message, explains: [object] }
}

/** The same case twice, in a switch or in a chain of else-ifs. */
function repeatedCase(node: Node): Finding | undefined {
  const isChain = node.type === 'IfStatement' && parentOf(node)?.type !== 'IfStatement'
  const tests =
    node.type === 'SwitchStatement' ? node.cases.flatMap(({ test }) => test ?? []) : isChain ? testsOf(node) : []
  const [first, second] = twinsAmong(tests, (test) => (/random/i.test(textOf(test)) ? undefined : textOf(test)))
  if (first === undefined || second === undefined || !isPure(first)) return undefined
  return {
    at: second,
    message: 'This case is never reached.',
    also: { at: first, message: 'The same one comes first:' },
  }
}

const testsOf = (node: Node | null | undefined): readonly Node[] =>
  node?.type === 'IfStatement' ? [node.test, ...testsOf(node.alternate)] : []

/** A statement that follows a `return`. */
function afterReturn(node: Node): Finding | undefined {
  if (node.type !== 'ReturnStatement') return undefined
  const dead = statementsAfter(node).filter(
    ({ type }) => !/^(FunctionDeclaration|(Break|Empty)Statement|TS)/.test(type),
  )
  if (dead[0] === undefined) return undefined
  return {
    at: dead[0],
    message: 'This never runs.',
    also: { at: node, message: 'The function has ended here already:' },
    explains: dead,
  }
}
