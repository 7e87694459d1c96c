// YAML's anchors (&name) and the aliases (*name) that repeat them: what is wrong with any, and where.
import {
  type Alias,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
} from 'yaml'
import { show } from '../../../core/text/show.js'
import { nearestName } from '../../../core/text/spelling.js'

/** Something to say about a place in a file's text. */
export type Finding = { readonly offset: number; readonly text: string }

const MOST_ALIASES = 50_000
/** Aliases of aliases can make a few lines stand for billions of values. */
const MOST_REPEATED = 500_000

export const needsQuotes = (mark: string): string => `put text that begins with ${show(mark)} in quotes.`

export function checkAliases({ contents }: Document): { readonly mistakes: Finding[]; readonly notes: Finding[] } {
  const anchors = new Map<string, Node>()
  const sizes = new Map<Node, number>()
  const targets = new Map<unknown, Node>()
  const mistakes: Finding[] = []
  const at = (node: Node, text: string): Finding => ({ offset: node.range?.[0] ?? 0, text })
  let repeated = 0
  const isTooMany = (): boolean => targets.size > MOST_ALIASES || repeated > MOST_REPEATED

  function follow(alias: Alias): number {
    const written = show(`*${alias.source}`, 40)
    const target = anchors.get(alias.source)
    const size = target && sizes.get(target)
    if (target === undefined) {
      const near = anchors.size <= 100 ? nearestName(alias.source, [...anchors.keys()]) : undefined
      const help = near ? `There is ${show(`&${near}`)}.` : 'If it is text, put all of it in quotes.'
      mistakes.push(at(alias, `${written} means "repeat an anchor", but there is none of that name above. ${help}`))
    } else if (size === undefined) mistakes.push(at(alias, `${written} is inside the part that it repeats.`))
    else if (!isTooMany()) {
      targets.set(alias, target)
      repeated += size
      const most = `${MOST_ALIASES} aliases, which stand for ${MOST_REPEATED} values in all`
      if (isTooMany()) mistakes.push(at(alias, `with ${written}, too much is repeated. The most allowed is ${most}.`))
      return size
    }
    return 0
  }

  function checkMerge(key: Node, value: unknown): void {
    const resolved = (node: unknown): unknown => targets.get(node) ?? node
    const merged = resolved(value)
    const parts = (isSeq(merged) ? merged.items : [merged]).map(resolved)
    if (!parts.every((part) => isMap(part) || isAlias(part)))
      mistakes.push(at(key, "'<<' copies keys and their values, but what follows it has none."))
  }

  /** How many values a node stands for, with its aliases written out. */
  function measure(node: unknown): number {
    if (isAlias(node)) return follow(node)
    if (isPair(node)) {
      const size = measure(node.key) + measure(node.value)
      if (isScalar(node.key) && node.key.type === 'PLAIN' && node.key.source === '<<') checkMerge(node.key, node.value)
      return size
    }
    if (!isNode(node)) return 0
    if (node.anchor) anchors.set(node.anchor, node)
    const items: readonly unknown[] = isCollection(node) ? node.items : []
    const size = items.reduce<number>((sum, item) => sum + measure(item), 1)
    if (node.anchor) sizes.set(node, size)
    return size
  }

  measure(contents)
  const used = new Set(targets.values())
  const notes = [...sizes.keys()]
    .filter((node) => isScalar(node) && !used.has(node))
    .map((node) => at(node, `${show(`&${node.anchor}`, 40)} is read as an anchor. To keep it, ${needsQuotes('&')}`))
  return { mistakes, notes }
}
