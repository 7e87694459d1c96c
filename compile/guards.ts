// Makes each loop and each recursive function of a file report to the guard, core/program/guard.ts, if there is one.
// Nothing is moved to another line, and the source map has the columns.
import type { default as MagicString, SourceMap } from 'magic-string'
import { isLoop, type Node, nodesIn, recursiveAmong } from './syntax-tree.js'

const BEGIN = '{const __guard=globalThis.__guard,__since=__guard?.spent;'
const LAP = '{__guard?.lap(__since);'
const RECUR = 'globalThis.__guard?.recur()'

export interface Guarded {
  readonly code: string
  readonly map: SourceMap
}

/** The loops, labels and recursive functions in a tree of Babel's, each before those that are inside it. */
export function nodesToGuard(tree: object): readonly Node[] {
  const nodes = nodesIn(tree)
  const recursive = recursiveAmong(nodes)
  return nodes.filter((node) => isLoop(node) || node.type === 'LabeledStatement' || recursive.has(node))
}

export function guardNodes(code: MagicString, nodes: readonly Node[], file: string): Guarded {
  // A label has to stay next to its loop. This has where the labels of each statement begin.
  const labelled = new Map<Node, number>()
  for (const node of nodes) {
    if (node.type === 'LabeledStatement') labelled.set(node.body, labelled.get(node) ?? node.start)
    else if (isLoop(node)) guardLoop(code, node, labelled.get(node))
    else guardFunction(code, node)
  }
  return { code: code.toString(), map: code.generateMap({ source: file, hires: 'boundary', includeContent: true }) }
}

/** `while (a) b` becomes `{const __guard=…,__since=…;while (a) {__guard?.lap(__since);b}}`. */
function guardLoop(code: MagicString, { start, end, body }: Node, labelStart: number | undefined): void {
  // The lap is written over the loop's first letter and then moved, so that its place in a stack is the loop's own.
  const letter = code.original.charAt(start)
  code.update(start, start + 1, LAP).move(start, start + 1, body.start)
  if (labelStart === undefined) code.prependRight(start + 1, BEGIN + letter)
  else code.prependRight(labelStart, BEGIN).prependRight(start + 1, letter)
  code.prependLeft(end, '}').prependLeft(body.end, '}')
}

function guardFunction(code: MagicString, { body }: Node): void {
  if (body.type === 'BlockStatement') code.appendLeft(body.start + 1, `${RECUR};`)
  else code.appendLeft(body.start, `(${RECUR},`).prependLeft(body.end, ')')
}
