// A student's files as syntax trees, in which each node knows its parent and its file.
import { parse } from '@babel/parser'
import type * as b from '@babel/types'
import type { Place } from '../../core/program/place.js'
import { placeAtOffset, type Source } from '../source.js'
import { babelPluginsFor } from '../syntax-plugins.js'

export type Node = b.Node

interface Home {
  readonly parent?: Node
  readonly children: readonly Node[]
  readonly source: Source
  /** The trees of all of the program's files. */
  readonly trees: readonly b.Program[]
}

const homes = new WeakMap<Node, Home>()
const homeOf = (node: Node): Home => homes.get(node) as Home

/** Throws Babel's error if it cannot. `trees` is where the program's other files are. */
export function parseOne(source: Source, trees: readonly b.Program[] = []): b.Program {
  function settle(node: Node, parent?: Node): void {
    const children = childrenOf(node)
    homes.set(node, { parent, children, source, trees })
    for (const child of children) settle(child, node)
  }
  const plugins = babelPluginsFor(source.file)
  const { program } = parse(source.text, { sourceType: 'module', plugins, attachComment: false })
  settle(program)
  return program
}

/** A file that cannot be parsed is left out: its compiler says why. */
export function parseAll(sources: readonly Source[]): readonly b.Program[] {
  const trees: b.Program[] = []
  for (const source of sources) {
    try {
      trees.push(parseOne(source, trees))
    } catch {
      continue
    }
  }
  return trees
}

const childrenOf = (node: Node): readonly Node[] =>
  (Object.values(node).flat() as (Partial<Node> | null)[]).filter(
    (part): part is Node => typeof part?.type === 'string',
  )

/** A node and all that is inside it, outermost first. */
export function within(node: Node, found: Node[] = []): readonly Node[] {
  found.push(node)
  for (const child of homeOf(node).children) within(child, found)
  return found
}

export const parentOf = (node: Node): Node | undefined => homeOf(node).parent
export const sourceOf = (node: Node): Source => homeOf(node).source
export const treesAround = (node: Node): readonly b.Program[] => homeOf(node).trees

/** A node and all that it is inside, innermost first. */
export function outwardFrom(node: Node): readonly Node[] {
  const nodes: Node[] = []
  for (let here: Node | undefined = node; here !== undefined; here = parentOf(here)) nodes.push(here)
  return nodes
}

export const isInside = (node: Node, outer: Node): boolean => outwardFrom(node).includes(outer)

export const textOf = (node: Node): string => sourceOf(node).text.slice(node.start ?? 0, node.end ?? 0)

/** A node as it is quoted in a sentence. */
export function quoted(node: Node): string {
  const text = textOf(node).replace(/\s+/g, ' ')
  return text.length > 40 ? `${text.slice(0, 39)}…` : text
}

export const placeOf = (node: Node): Place => placeAtOffset(sourceOf(node), node.start ?? 0)

/** The innermost node at a place. */
export function nodeAt(trees: readonly b.Program[], place: Place | undefined): Node | undefined {
  const tree = trees.find((each) => sourceOf(each).file === place?.file)
  if (tree === undefined || place === undefined) return undefined
  const linesBefore = sourceOf(tree).text.split('\n', place.line - 1)
  const offset = linesBefore.reduce((sum, line) => sum + line.length + 1, place.column - 1)
  return within(tree).findLast(({ start, end }) => (start ?? 0) <= offset && offset < (end ?? 0))
}

export const isFunction = (node: Node | undefined): node is b.Function =>
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Class|ClassPrivate|Object)Method)$/.test(
    node?.type ?? '',
  )

/** The function whose own code a node is part of. */
export const functionAround = (node: Node): b.Function | undefined => outwardFrom(node).slice(1).find(isFunction)

export const returnsOf = (code: b.Function): readonly b.ReturnStatement[] =>
  within(code).filter(
    (node): node is b.ReturnStatement => node.type === 'ReturnStatement' && functionAround(node) === code,
  )

/** An expression without what is only there for the types, such as `as const`. */
export const bare = (node: Node): Node =>
  node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression' || node.type === 'TSNonNullExpression'
    ? bare(node.expression)
    : node

/** The name after a dot, or before the colon of a field. */
export function fieldName(node: Node): string | undefined {
  if (!('computed' in node) || node.computed) return undefined
  const key = 'property' in node ? node.property : 'key' in node ? node.key : undefined
  return key?.type === 'Identifier' ? key.name : key?.type === 'StringLiteral' ? key.value : undefined
}

/** `move` for both `move(s)` and `rules.move(s)`. */
export const calledName = ({ callee }: b.CallExpression): string | undefined =>
  callee.type === 'Identifier' ? callee.name : fieldName(callee)

/** `game` for `game.players[0].score`. */
export function rootOf(node: Node): Node {
  const inner = bare(node)
  return inner.type === 'MemberExpression' ? rootOf(inner.object) : inner
}
