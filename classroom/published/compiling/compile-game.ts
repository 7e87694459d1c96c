// Compiles a published game as the editor does, from the files that it is handed. Nothing is read, and nothing is run.
import * as E from 'fp-ts/lib/Either.js'
import type { LibraryNames } from '../../../compile/missing-names.js'
import { MOST_PROBLEMS, type Problem } from '../../../compile/problem.js'
import { answerTo, scopeOf } from '../../../editor/compiling/calls.js'
import { compileCarefully } from '../../../editor/compiling/careful/compile.js'
import type { Entries } from '../../../editor/project/publishing.js'
import { isModule } from '../../../editor/sandbox/library-names.js'
import type { Linked } from '../../../editor/sandbox/parcel.js'
import { lacksIn } from './lacks.js'

export interface Job {
  readonly texts: ReadonlyMap<string, string>
  readonly entries: Entries
}

export interface CompiledGame extends Partial<Record<keyof Entries, Linked>> {
  /** What its author should know. */
  readonly remarks: readonly Problem[]
}

export type Compiling = E.Either<readonly Problem[], CompiledGame>

export function compileGame({ texts, entries }: Job, names: LibraryNames): Compiling {
  const linked: Partial<Record<keyof Entries, Linked>> = {}
  const onServer = new Set<string>()
  for (const role of ['universe', 'world', 'bot'] as const) {
    const entry = entries[role]
    if (entry === undefined) continue
    const job = { texts, entry, home: 'project' } as const
    const compiled = compileCarefully(entry, scopeOf(job, [...names.keys()].filter(isModule)), names)
    const answer = answerTo(job, compiled)
    if (E.isLeft(answer)) return answer
    linked[role] = answer.right
    if (role !== 'world' && E.isRight(compiled)) for (const file of compiled.right.inputs) onServer.add(file)
  }

  const code = [...onServer].filter((file) => !/\.json$/i.test(file))
  const found = lacksIn(code.map((file) => ({ file, text: texts.get(file) ?? '' })))
  const lacks = found.filter(({ kind }) => kind !== 'remark')
  if (lacks.length > 0) return E.left(lacks.slice(0, MOST_PROBLEMS))
  return E.right({ ...linked, remarks: found.slice(0, MOST_PROBLEMS) })
}
