// Does in a worker what esbuild does for the command line: it finds the same mistakes, and adds the same guards.
import type * as b from '@babel/types'
import remapping, { type EncodedSourceMap } from '@jridgewell/remapping'
import * as E from 'fp-ts/lib/Either.js'
import MagicString from 'magic-string'
import { explain } from '../../../compile/explain.js'
import { guardNodes, nodesToGuard } from '../../../compile/guards.js'
import type { Scope } from '../../../compile/imports.js'
import { link, type Transformed } from '../../../compile/link.js'
import type { LibraryNames } from '../../../compile/missing-names.js'
import { sourceOf } from '../../../compile/mistakes/tree.js'
import type { Problem } from '../../../compile/problem.js'
import type { Compiled } from '../../../compile/program.js'
import type { Source } from '../../../compile/source.js'
import { withSucrase } from '../with-sucrase.js'
import { missingImports } from './missing-imports.js'
import { parsed } from './parse.js'
import { refusalIn } from './refusals.js'

type Prepared = E.Either<Problem, Transformed & { readonly tree: b.Program }>

/** What each file last came to. A game's files are compiled for its world, its universe and its bot in turn. */
const remembered = new Map<string, { readonly text: string; readonly prepared: Prepared }>()

export function compileCarefully(entry: string, scope: Scope, names: LibraryNames): Compiled {
  const trees = new Map<string, b.Program>()
  const linked = link(entry, scope, (source) => {
    const known = remembered.get(source.file)
    const prepared = known?.text === source.text ? known.prepared : prepare(source)
    remembered.set(source.file, { text: source.text, prepared })
    if (E.isRight(prepared)) trees.set(source.file, prepared.right.tree)
    return prepared
  })
  const missing = E.isLeft(linked) ? [] : missingImports(trees, scope, names)
  const ours = new Map([...names].filter(([library]) => library.startsWith('teachpack')))
  const read = (file: string): Source | undefined => [...trees.values()].map(sourceOf).find((its) => its.file === file)
  return missing.length === 0 ? linked : E.left(explain(missing, ours, read))
}

const prepare = (source: Source): Prepared =>
  E.flatMap(parsed(source), (tree) => {
    const refusal = refusalIn(tree)
    if (refusal !== undefined) return E.left(refusal)
    return E.map((transformed: Transformed) => ({ ...transformed, tree }))(withGuards(source, tree))
  })

function withGuards(source: Source, tree: b.Program): E.Either<Problem, Transformed> {
  const nodes = nodesToGuard(tree)
  if (nodes.length === 0) return withSucrase(source)
  const guarded = guardNodes(new MagicString(source.text), nodes, source.file)
  const transformed = withSucrase({ ...source, text: guarded.code })
  // A problem should not quote a line with guards in it.
  if (E.isLeft(transformed)) return withSucrase(source)
  const { code, map } = transformed.right
  return E.right({ code, map: remapping([map, guarded.map] as EncodedSourceMap[], () => null) })
}
