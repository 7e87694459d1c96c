// Gives a file its guards. The parser is slow to load, so that waits for a file that may need it.
import { createRequire } from 'node:module'
import type * as Babel from '@babel/parser'
import { type Guarded, guardNodes, nodesToGuard } from '../guards.js'
import { babelPluginsFor } from '../syntax-plugins.js'
import { unlessTooHard } from './time-limit.js'

/** Code with no loop, and no function that has a name, need not be parsed. */
const MAY_NEED_GUARDS = /\b(for|while|function|class)\b|=\s*(async\b|[(<]|[^\s=]+\s*=>)|\)\s*[:{]/

/** Gives undefined for a file that has nothing to guard, and for one that cannot be parsed: its compiler will say why. */
export async function addGuards(text: string, file: string): Promise<Guarded | undefined> {
  if (!/\.[cm]?[jt]sx?$/i.test(file) || !MAY_NEED_GUARDS.test(text)) return undefined
  // With import(), Node would first search all of this large file for its exports.
  const { parse } = createRequire(import.meta.url)('@babel/parser') as typeof Babel
  const options = { sourceType: 'module', plugins: babelPluginsFor(file), attachComment: false } as const
  const nodes = unlessTooHard(() => nodesToGuard(parse(text, options).program)) ?? []
  return nodes.length === 0 ? undefined : guardNodes(new (await import('magic-string')).default(text), nodes, file)
}
