// Mistakes in the clauses of bigBang and universe, and in what their functions give.
import type * as b from '@babel/types'
import { counted } from '../../core/text/show.js'
import { nearestName } from '../../core/text/spelling.js'
import type { Clause, Code, Finding } from './code.js'
import { declarationOf, isUsed, ourNameOf, reachedFrom, valueOf } from './names.js'
import {
  bare,
  fieldName,
  isFunction,
  type Node,
  outwardFrom,
  parentOf,
  quoted,
  returnsOf,
  textOf,
  within,
} from './tree.js'

export function wrongClauses(code: Code): readonly Finding[] {
  const checks = [calledHandler, missingReturn, slowClock, (clause: Clause) => newField(clause, code)]
  return [...code.clauses.flatMap((clause) => checks.flatMap((check) => check(clause) ?? [])), ...unusedHandlers(code)]
}

const HANDLER = /^on(Tick|Key|Release|Pad|Mouse|Receive|Connect|Disconnect|Resize|New|Msg)$/

/** What a clause's function is to produce, if the clause takes one. */
function productOf({ name, maker }: Clause): string | undefined {
  if (maker === 'referee') return undefined
  if (HANDLER.test(name)) return 'the next state'
  if (name === 'toDraw' || name === 'lastPicture') return 'an image'
  if (name === 'toPlay') return 'a sound or a list of sounds'
  if (name === 'toText') return 'a string'
  return ['stopWhen', 'tickWhen', 'isOpen'].includes(name) ? 'true or false' : undefined
}

const resultsOf = (code: b.Function): readonly Node[] =>
  code.body.type === 'BlockStatement' ? returnsOf(code).flatMap(({ argument }) => argument ?? []) : [code.body]

/** `onTick: tick()`. A function that makes a handler is right to be called. */
function calledHandler(clause: Clause): Finding | undefined {
  const call = clause.field.type === 'ObjectProperty' ? bare(clause.field.value) : undefined
  if (productOf(clause) === undefined || call?.type !== 'CallExpression') return undefined
  const called = valueOf(call.callee)
  if (!isFunction(called)) return undefined
  const needs = called.params.filter((each) =>
    each.type === 'Identifier' ? !each.optional : each.type === 'ObjectPattern',
  )
  const gives = resultsOf(called)
  const makesHandler = gives.some((result) => isFunction(valueOf(result)))
  if (makesHandler || (call.arguments.length >= needs.length && gives.some(mayBeFunction))) return undefined
  const name = quoted(call.callee)
  return {
    kind: 'clause',
    at: call,
    message: `${clause.name}: expects the function ${name} itself, but ${quoted(call)} calls it at once and gives its result. Write ${name} with no parentheses.`,
    explains: [clause.field],
    runs: new Set([clause.call, ...reachedFrom([called])]),
  }
}

/** Whether what a function gives could itself be a function. */
function mayBeFunction(result: Node): boolean {
  const value = valueOf(result)
  if (value.type === 'ConditionalExpression') return mayBeFunction(value.consequent) || mayBeFunction(value.alternate)
  if (value.type === 'CallExpression') return ourNameOf(value.callee)?.from !== 'teachpack/image'
  return !/Literal$|^(Object|Array|Binary|Unary)Expression$/.test(value.type)
}

/** A handler that can come to its end, or to a bare `return`, with nothing to give. */
function missingReturn(clause: Clause): Finding | undefined {
  const { name, value: code, field } = clause
  const product = productOf(clause)
  if (product === undefined || !isFunction(code) || code.body.type !== 'BlockStatement') return undefined
  const returns = returnsOf(code)
  const empty = returns.find(({ argument }) => !argument)
  const gap = empty ?? wayOut(code.body, returns.length > 0)
  if (gap === undefined) return undefined

  const opening = `${name}: expects ${handlerName(clause)} to produce ${product}, but`
  const found = { kind: 'clause', at: code, explains: [field.key, code] } as const
  if (returns.length === 0) return { ...found, message: `${opening} it has no return, so it produces nothing.` }
  const why = empty
    ? 'This return has no value after it on its line:'
    : gap.type === 'IfStatement' && !gap.alternate
      ? 'No return follows when this is false:'
      : 'No return follows this:'
  return { ...found, message: `${opening} in some cases it produces nothing.`, also: { at: gap, message: why } }
}

/** The name that the student gave a clause's function, in a sentence that has just named the clause. */
function handlerName({ name, field }: Clause): string {
  const given = field.type === 'ObjectProperty' ? bare(field.value) : undefined
  return given?.type === 'Identifier' && given.name !== name ? given.name : 'the function'
}

/** The statement after which some code surely runs off its end. Only the types can tell that of a switch or a call. */
function wayOut(statement: b.Statement, returnsElsewhere: boolean): b.Statement | undefined {
  switch (statement.type) {
    case 'BlockStatement': {
      if (statement.body.some(({ type }) => type === 'ReturnStatement' || type === 'ThrowStatement')) return undefined
      const last = statement.body.at(-1)
      return last === undefined ? statement : wayOut(last, returnsElsewhere)
    }
    case 'IfStatement':
      if (!statement.alternate) return statement
      return wayOut(statement.consequent, returnsElsewhere) ?? wayOut(statement.alternate, returnsElsewhere)
    case 'ExpressionStatement':
      return returnsElsewhere && statement.expression.type === 'CallExpression' ? undefined : statement
    case 'VariableDeclaration':
      return statement
    default:
      return returnsElsewhere || within(statement).some(({ type }) => type === 'ThrowStatement') ? undefined : statement
  }
}

/** Rates between these are more likely ticks a second, or milliseconds, than the seconds that they are taken for. */
const UNLIKELY_RATES = { least: 10, most: 3000 }

/** `tickRate: 60`. Whoever means that can say so with a constant, such as TURN_SECONDS. */
function slowClock({ name, field, value }: Clause): Finding | undefined {
  const rate = name === 'tickRate' && !/sec|minute/i.test(textOf(field)) ? numberOf(value) : NaN
  if (!(rate >= UNLIKELY_RATES.least && rate <= UNLIKELY_RATES.most)) return undefined
  const isMilliseconds = rate > 144 || rate === 100 || !Number.isInteger(rate)
  const written = Number(rate.toFixed(1))
  const other = isMilliseconds
    ? `For ${written} milliseconds, write ${written} / 1000.`
    : `For ${written} ticks a second, write 1 / ${written}.`
  const message = `tickRate is the seconds between ticks, so nothing ticks for ${counted(written, 'second')}. ${other}`
  return { at: field, message }
}

function numberOf(node: Node): number {
  const value = valueOf(node)
  if (value.type === 'NumericLiteral') return value.value
  return value.type === 'BinaryExpression' && value.operator === '/' && within(value).length < 20
    ? numberOf(value.left) / (valueOf(value.right).type === 'NumericLiteral' ? numberOf(value.right) : NaN)
    : NaN
}

/** `{ ...state, scor: 1 }`: a field that the first state lacks, and that no other line mentions. */
function newField({ name, value: handler, call }: Clause, { nodes }: Code): readonly Finding[] {
  const initial = call.arguments[0] && valueOf(call.arguments[0])
  if (!HANDLER.test(name) || !isFunction(handler) || initial?.type !== 'ObjectExpression') return []
  const isState = (part: Node): boolean =>
    part.type === 'SpreadElement' && declarationOf(part.argument) === handler.params[0] && handler.params.length > 0
  const fields = resultsOf(handler).flatMap((result) =>
    within(result).flatMap((node) =>
      node.type === 'ObjectExpression' && node.properties.some(isState) ? node.properties : [],
    ),
  )
  return fields.flatMap((field) => {
    const written = fieldName(field)
    const mentions = (node: Node): boolean =>
      parentOf(node) !== field &&
      ((node.type === 'Identifier' && node.name === written) ||
        (node.type === 'StringLiteral' && node.value === written))
    if (written === undefined || nodes.some(mentions)) return []
    const near = nearestName(
      written,
      initial.properties.flatMap((each) => fieldName(each) ?? []),
    )
    const hint = near === undefined ? '' : ` Did you mean ${near}?`
    return { at: field, message: `The state has no field named ${written}, and nothing reads this one.${hint}` }
  })
}

/** `function onKey(…)`, with no clause to call it. */
function unusedHandlers({ nodes, clauses }: Code): readonly Finding[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'Identifier' || !HANDLER.test(node.name) || declarationOf(node) !== node) return []
    const around = outwardFrom(node)
    const [tree, statement] = [around.at(-1) as Node, around.at(-2)]
    const clause = clauses.find(({ call }) => outwardFrom(call).includes(tree))
    const isIdle = isFunction(valueOf(node)) && statement?.type !== 'ExportNamedDeclaration' && !isUsed(node, tree)
    if (clause === undefined || !isIdle) return []
    return { at: node, message: `${node.name} is never called: it is not among the clauses given to ${clause.maker}.` }
  })
}
