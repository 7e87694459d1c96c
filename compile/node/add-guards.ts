// Makes each loop and each recursive function of a file report to the guard, core/program/guard.ts, if there is one.
// Nothing is moved to another line, and the source map has the columns.
import { createRequire } from 'node:module'
import type * as Babel from '@babel/parser'
import type { default as MagicString, SourceMap } from 'magic-string'
import { babelPluginsFor } from '../syntax-plugins.js'
import { isLoop, type Node, nodesIn, recursiveAmong } from './syntax-tree.js'
import { unlessTooHard } from './time-limit.js'

const BEGIN = '{const __guard=globalThis.__guard,__since=__guard?.spent;'
const LAP = '{__guard?.lap(__since);'
const RECUR = 'globalThis.__guard?.recur()'

/** Code with no loop, and no function that has a name, need not be parsed. */
const MAY_NEED_GUARDS = /\b(for|while|function|class)\b|=\s*(async\b|[(<]|[^\s=]+\s*=>)|\)\s*[:{]/

export interface Guarded {
  readonly code: string
  readonly map: SourceMap
}

/** Gives undefined for a file that has nothing to guard, and for one that cannot be parsed: its compiler will say why. */
export async function addGuards(text: string, file: string): Promise<Guarded | undefined> {
  if (!/\.[cm]?[jt]sx?$/i.test(file) || !MAY_NEED_GUARDS.test(text)) return undefined
  const nodes = nodesToGuard(text, file)
  if (nodes.length === 0) return undefined

  const code = new (await import('magic-string')).default(text)
  // A label has to stay next to its loop. This has where the labels of each statement begin.
  const labelled = new Map<Node, number>()
  for (const node of nodes) {
    if (node.type === 'LabeledStatement') labelled.set(node.body, labelled.get(node) ?? node.start)
    else if (isLoop(node)) guardLoop(code, node, labelled.get(node))
    else guardFunction(code, node)
  }
  return { code: code.toString(), map: code.generateMap({ source: file, hires: 'boundary', includeContent: true }) }
}

/** The loops, labels and recursive functions, each before those that are inside it. */
function nodesToGuard(text: string, file: string): readonly Node[] {
  // With import(), Node would first search all of this large file for its exports.
  const { parse } = createRequire(import.meta.url)('@babel/parser') as typeof Babel
  const plugins = babelPluginsFor(file)
  function work(): readonly Node[] {
    const nodes = nodesIn(parse(text, { sourceType: 'module', plugins, attachComment: false }).program)
    const recursive = recursiveAmong(nodes)
    return nodes.filter((node) => isLoop(node) || node.type === 'LabeledStatement' || recursive.has(node))
  }
  return unlessTooHard(work) ?? []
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
