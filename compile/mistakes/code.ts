// A student's program as the remarks read it: its nodes, its clauses, and the code that runs in a step.
import type * as b from '@babel/types'
import type { Source } from '../source.js'
import { reachedFrom, valueOf } from './names.js'
import { calledName, fieldName, isFunction, type Node, parseAll, within } from './tree.js'

/** One clause of a world or a universe, or one rule of a referee. */
export interface Clause {
  readonly name: string
  readonly maker: 'bigBang' | 'universe' | 'referee'
  readonly field: b.ObjectProperty | b.ObjectMethod
  /** What it is given, once names have been followed. */
  readonly value: Node
  /** The call that makes the program. */
  readonly call: b.CallExpression
}

export interface Code {
  readonly trees: readonly b.Program[]
  readonly nodes: readonly Node[]
  readonly clauses: readonly Clause[]
  /** Every node of the handlers, and of the functions that they call. */
  readonly inHandlers: ReadonlySet<Node>
}

/** Something wrong that shows in the text of a program. */
export interface Finding {
  /** A remark is on code that runs and does nothing. With a wrong 'clause', the program will fail. */
  readonly kind?: 'remark' | 'clause' | 'key'
  readonly at: Node
  readonly message: string
  /** A second line that has a part in it. */
  readonly also?: { readonly at: Node; readonly message: string }
  /** What else is found in these nodes only says the same again. By default that is `at` alone. */
  readonly explains?: readonly Node[]
  /** The code that it makes run, and perhaps fail, as the file loads. */
  readonly runs?: ReadonlySet<Node>
}

export function readCode(sources: readonly Source[]): Code {
  const trees = parseAll(sources)
  const nodes = trees.flatMap((tree) => within(tree))
  const clauses = nodes.flatMap(clausesOf)
  const handlers = reachedFrom(clauses.map(({ value }) => value).filter(isFunction))
  return { trees, nodes, clauses, inHandlers: new Set([...handlers].flatMap((handler) => within(handler))) }
}

function clausesOf(call: Node): readonly Clause[] {
  if (call.type !== 'CallExpression' || call.arguments[1] === undefined) return []
  const maker = calledName(call)
  if (maker !== 'bigBang' && maker !== 'universe' && maker !== 'referee') return []
  const given = valueOf(call.arguments[1])
  return (given.type === 'ObjectExpression' ? given.properties : []).flatMap((field) => {
    const name = fieldName(field)
    if (name === undefined || field.type === 'SpreadElement') return []
    return { name, maker, field, call, value: field.type === 'ObjectMethod' ? field : valueOf(field.value) }
  })
}
